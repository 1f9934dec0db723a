#include "clinical/Patient.h"

#include <algorithm>
#include <format>

namespace arcuate {

std::optional<int> ageOn(Date day, Date birthDate) {
    const bool beforeBirthday = day.month() / day.day() < birthDate.month() / birthDate.day();
    const int years = static_cast<int>((day.year() - birthDate.year()).count()) - (beforeBirthday ? 1 : 0);
    return years >= 0 && years <= oldestAge ? std::optional(years) : std::nullopt;
}

std::string isoDate(std::optional<Date> date) {
    return date ? std::format("{:%F}", *date) : std::string();
}

std::optional<Date> parseDate(std::string text) {
    std::erase_if(text, [](char letter) { return letter == '-' || letter == '.'; });
    if (text.size() != 8 || !std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; })) {
        return std::nullopt;
    }
    const int number = std::stoi(text);
    const Date date = std::chrono::year(number / 10000) / (number / 100 % 100) / (number % 100);
    return date.ok() ? std::optional(date) : std::nullopt;
}

} // namespace arcuate
