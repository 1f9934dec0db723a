// Shared by this library's network sources only.
#pragma once

#include "dicom/Transport.h"

#include <QElapsedTimer>
#include <dcmtk/dcmnet/scu.h>

namespace arcuate::dicom {

/// One call to a server, whose failures come in the user's terms.
class Association : public DcmSCU {
public:
    explicit Association(const Call& call);
    ~Association() override;

    /// With the uncompressed syntaxes, unless one is given.
    void propose(const std::string& sopClass, std::optional<E_TransferSyntax> syntax = {},
                 T_ASC_SC_ROLE role = ASC_SC_ROLE_DEFAULT);

    Outcome<> open();
    /// Opens it for one service, and returns the context. `name` is for the message if the server has none.
    Outcome<T_ASC_PresentationContextID> openFor(const char* sopClass, const char* name);

    /// After a failure, nothing more can be asked.
    Outcome<> checked(const OFCondition& condition);
    /// Warnings pass.
    [[nodiscard]] Outcome<> checkedStatus(Uint16 status) const;

    /// Without waiting for whatever the server still has to say.
    void hangUp();

protected:
    void heard() { silence_.start(); }
    void notifySENDProgress(unsigned long bytes) override;
    void notifyRECEIVEProgress(unsigned long bytes) override;

private:
    OFCondition connect();

    const Call& call_;
    Transport transport_;
    /// Since the server was last heard from.
    QElapsedTimer silence_;
};

} // namespace arcuate::dicom
