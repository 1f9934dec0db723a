#pragma once

#include "archive/Database.h"
#include "clinical/Case.h"

// The archive's tables, and how clinical values become rows and come back.
namespace arcuate::schema {

constexpr int version = 1;

void create(Database& database);

QVariantMap toRow(const Image& image);
QVariantMap toRow(const Result& result);
Image readImage(const QSqlQuery& row);
Result readResult(const QSqlQuery& row);

} // namespace arcuate::schema
