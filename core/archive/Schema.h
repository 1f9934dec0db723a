#pragma once

#include "archive/Database.h"
#include "clinical/Case.h"

// The archive's tables, and how clinical values become rows and come back.
namespace arcuate::schema {

constexpr int version = 2;

/// From version 0, it creates the tables.
void upgrade(Database& database, int from);

QVariantMap toRow(const Image& image);
QVariantMap toRow(const Result& result);
QVariantMap toRow(const Gaze& gaze);

Gaze readGaze(const QSqlQuery& row);
Image readImage(const QSqlQuery& row);
Result readResult(const QSqlQuery& row);

} // namespace arcuate::schema
