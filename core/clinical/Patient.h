#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace arcuate {

using Date = std::chrono::year_month_day;

enum class Sex : std::uint8_t { Unknown, Female, Male };

/// Two records are one patient only if all four fields agree.
struct Patient {
    std::string issuer;
    std::string id;
    /// As DICOM spells it: family^given^middle.
    std::string name;
    std::optional<Date> birthDate;

    bool operator==(const Patient&) const = default;
};

/// Who was examined, and when.
struct Visit {
    Patient patient;
    std::optional<Date> date;
    std::optional<int> age;
    Sex sex = Sex::Unknown;

    bool operator==(const Visit&) const = default;
};

constexpr int oldestAge = 130;

/// Completed years, or nothing if the dates cannot both be right.
std::optional<int> ageOn(Date day, Date birthDate);

/// YYYY-MM-DD, or empty.
std::string isoDate(std::optional<Date> date);

/// Reads YYYY-MM-DD, or YYYYMMDD and YYYY.MM.DD as DICOM writes them.
std::optional<Date> parseDate(std::string text);

} // namespace arcuate
