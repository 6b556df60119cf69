#pragma once

#include <QStringList>

namespace qsnake {

// A language is named as its file in resources/i18n/ is: "en", "fr", "zh_CN".

QStringList languageIds();

/// What a language calls itself, whichever one is in use.
QString languageName(const QString &id);

/// The first of `uiLanguages` that qsnake has, or else English. Scripts count: a list for
/// Traditional Chinese does not get the Simplified translation.
QString bestLanguage(const QStringList &uiLanguages);

/// Replaces the application's translators, for qsnake's texts and for Qt's own. An empty id follows
/// the system. Windows that exist already keep their texts.
void installLanguage(const QString &id);

} // namespace qsnake
