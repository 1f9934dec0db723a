#pragma once

#include <QJsonValue>

#include <optional>

namespace arcuate {

template <typename Value>
QJsonValue valueOrNull(const std::optional<Value>& value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

} // namespace arcuate
