#include "wording/ReadingWording.h"

#include "wording/Wording.h"

#include <QDateTime>
#include <QLocale>

namespace arcuate {

QString ReadingWording::describe(Impression impression) {
    switch (impression) {
    case Impression::NoGlaucoma: return tr("No glaucoma");
    case Impression::Suspect: return tr("Glaucoma suspect");
    case Impression::Glaucoma: return tr("Glaucoma");
    case Impression::OtherNeuropathy: return tr("Other optic neuropathy");
    case Impression::CannotGrade: return tr("Cannot grade");
    }
    return {};
}

QString ReadingWording::describe(DiscFinding finding) {
    using enum DiscFinding;
    switch (finding) {
    case SuperiorRimLoss: return tr("Superior rim thinning or notch");
    case InferiorRimLoss: return tr("Inferior rim thinning or notch");
    case SuperiorFibreDefect: return tr("Superior RNFL defect");
    case InferiorFibreDefect: return tr("Inferior RNFL defect");
    case SuperiorBaredVessel: return tr("Superior bared vessel");
    case InferiorBaredVessel: return tr("Inferior bared vessel");
    case Haemorrhage: return tr("Disc haemorrhage");
    case LargeCup: return tr("Large cup");
    case NasalisedTrunk: return tr("Nasalised vessel trunk");
    case LaminarDots: return tr("Laminar dots");
    case Atrophy: return tr("Peripapillary atrophy");
    case Pallor: return tr("Pallor");
    case Swelling: return tr("Swelling");
    case Drusen: return tr("Disc drusen");
    case Tilt: return tr("Tilted disc");
    }
    return {};
}

QString ReadingWording::describe(Presence presence) {
    switch (presence) {
    case Presence::Absent: return tr("Absent");
    case Presence::Present: return tr("Present");
    case Presence::Questionable: return tr("Questionable");
    }
    return {};
}

QString ReadingWording::describe(Measure measure) {
    switch (measure) {
    case Measure::Pressure: return tr("Pressure");
    case Measure::TargetPressure: return tr("Target pressure");
    case Measure::CornealThickness: return tr("Corneal thickness");
    case Measure::FieldDeviation: return tr("Field MD");
    case Measure::FibreThickness: return tr("RNFL thickness");
    case Measure::CellThickness: return tr("Ganglion-cell thickness");
    }
    return {};
}

QString ReadingWording::describe(Question question) {
    switch (question) {
    case Question::WhyUngradable: return tr("Reason");
    case Question::Stage: return tr("Stage");
    case Question::DiscSize: return tr("Disc size");
    case Question::FieldReliability: return tr("Field reliability");
    case Question::OctArtefact: return tr("OCT artefact");
    case Question::StructureAndFunction: return tr("Structure and function");
    case Question::Progression: return tr("Progression");
    }
    return {};
}

QString ReadingWording::describe(Choice choice) {
    using enum Choice;
    switch (choice) {
    case PoorImage: return tr("Poor image");
    case MediaOpacity: return tr("Media opacity");
    case DiscOutOfView: return tr("Disc out of view");
    case AnomalousDisc: return tr("Anomalous disc");
    case NoImage: return tr("No image");
    case Mild: return tr("Mild");
    case Moderate: return tr("Moderate");
    case Severe: return tr("Severe");
    case Small: return tr("Small");
    case Average: return tr("Average");
    case Large: return tr("Large");
    case Reliable: return tr("Reliable");
    case Unreliable: return tr("Unreliable");
    case NoArtefact: return describe(Presence::Absent);
    case Artefact: return describe(Presence::Present);
    case Agree: return tr("Agree");
    case Disagree: return tr("Disagree");
    case Stable: return tr("Stable");
    case PossiblyProgressing: return tr("Possible");
    case Progressing: return tr("Definite");
    }
    return {};
}

QString ReadingWording::describe(Instrument instrument) {
    switch (instrument) {
    case Instrument::Tonometer: return tr("Tonometer");
    case Instrument::Perimeter: return tr("Perimeter");
    case Instrument::Oct: return tr("OCT device");
    }
    return {};
}

QString ReadingWording::describe(Recall recall) {
    const QString months = tr("In %1 months");
    switch (recall) {
    case Recall::OneWeek: return tr("In 1 week");
    case Recall::TwoWeeks: return tr("In 2 weeks");
    case Recall::OneMonth: return tr("In 1 month");
    case Recall::TwoMonths: return months.arg(2);
    case Recall::ThreeMonths: return months.arg(3);
    case Recall::FourMonths: return months.arg(4);
    case Recall::SixMonths: return months.arg(6);
    case Recall::OneYear: return months.arg(12);
    case Recall::TwoYears: return months.arg(24);
    case Recall::Discharge: return tr("None: discharged");
    }
    return {};
}

QString ReadingWording::describe(CaseState state) {
    switch (state) {
    case CaseState::Conflict: return tr("Identity?");
    case CaseState::Changed: return tr("Changed");
    case CaseState::New: return tr("New");
    case CaseState::Draft: return tr("Draft");
    case CaseState::SignedByOther: return tr("Other reader");
    case CaseState::Signed: return tr("Signed");
    }
    return {};
}

QString ReadingWording::describe(Delivery delivery) {
    switch (delivery) {
    case Delivery::Refused: return tr("Not sent");
    case Delivery::Retrying: return tr("Retrying");
    case Delivery::Queued: return tr("Sending");
    case Delivery::Sent: return tr("Sent");
    }
    return {};
}

QString ReadingWording::describe(Deed deed) {
    switch (deed) {
    case Deed::Imported: return tr("Imported");
    case Deed::Viewed: return tr("Viewed");
    case Deed::Changed: return tr("Changed");
    case Deed::Signed: return tr("Signed");
    case Deed::Exported: return tr("Exported");
    case Deed::Deleted: return tr("Deleted");
    }
    return {};
}

QString ReadingWording::describe(Matter matter) {
    switch (matter) {
    case Matter::WholeCase: return tr("Case");
    case Matter::OneImage: return tr("Image");
    case Matter::Details: return tr("Patient or eye");
    case Matter::Identity: return tr("Identity");
    case Matter::Attachment: return tr("Attachment");
    case Matter::Assessment: return tr("Reading");
    case Matter::Recording: return tr("Gaze");
    case Matter::ModelOutput: return tr("Model output");
    case Matter::Report: return tr("Report");
    case Matter::Printout: return tr("Printout");
    case Matter::Worklist: return tr("Worklist");
    case Matter::TrainingData: return tr("Training data");
    case Matter::Backup: return tr("Backup");
    case Matter::Readers: return tr("Readers");
    case Matter::Settings: return tr("Settings");
    case Matter::Pacs: return tr("Report, to a PACS");
    case Matter::ResearchCopy: return tr("De-identified copy");
    }
    return {};
}

QString ReadingWording::describe(Length length) {
    switch (length.unit) {
    case Length::Unit::Millimetres: return tr("%1 mm, nominal").arg(QLocale().toString(length.value, 'f', 2));
    case Length::Unit::DiscDiameters: return tr("%1 disc diameters").arg(QLocale().toString(length.value, 'f', 2));
    case Length::Unit::ImageWidths: return tr("%1% of the width").arg(QLocale().toString(100 * length.value, 'f', 1));
    }
    return {};
}

QString ReadingWording::impression(const EyeReading& eye) {
    if (!eye.impression) {
        return tr("No impression");
    }
    for (const Question question : {Question::Stage, Question::WhyUngradable}) {
        if (const auto answer = eye.answers.find(question); answer != eye.answers.end()) {
            return tr("%1: %2").arg(describe(*eye.impression), QLocale().toLower(describe(answer->second)));
        }
    }
    return describe(*eye.impression);
}

QString ReadingWording::unit(Measure measure) {
    if (measure == Measure::Pressure || measure == Measure::TargetPressure) {
        return QStringLiteral("mmHg");
    }
    return measure == Measure::FieldDeviation ? QStringLiteral("dB") : QStringLiteral("µm");
}

QString ReadingWording::value(Measure measure, double value) {
    return Wording::number(value) + u' ' + unit(measure);
}

QString ReadingWording::title(const Trend& trend) {
    return trend.measure ? QStringLiteral("%1, %2").arg(describe(*trend.measure), unit(*trend.measure))
                         : tr("Cup/disc, confirmed");
}

QString ReadingWording::reader(const std::string& name) {
    return name.empty() ? tr("Unnamed reader") : QString::fromStdString(name);
}

QString ReadingWording::moment(Moment at) {
    const QDateTime local = QDateTime::fromSecsSinceEpoch(at.time_since_epoch().count());
    return Wording::date(local.date().toStdSysDays()) + local.toString(u", HH:mm");
}

QString ReadingWording::signing(const Signature& signature) {
    const QString name = reader(signature.readerName);
    return signature.addendumNumber == 0
               ? tr("Signed by %1, %2").arg(name, moment(signature.at))
               : tr("Addendum %1, signed by %2, %3")
                     .arg(QString::number(signature.addendumNumber), name, moment(signature.at));
}

} // namespace arcuate
