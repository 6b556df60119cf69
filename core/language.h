#pragma once

#include <QStringList>

namespace qsnake {

// A language is named as its file in resources/i18n/ is: "en", "fr", "zh_CN".

QStringList languageIds();

/// What a language calls itself, whichever one is in use.
QString languageName(const QString &id);

/// The first of the user's languages, given as QLocale::uiLanguages() does, that qsnake has in the
/// script that they put first. Without one it is English.
QString bestLanguage(const QStringList &uiLanguages);

/// Replaces the application's translators, for qsnake's texts and for Qt's own. An empty id follows
/// the system. Windows that exist already keep their texts.
void installLanguage(const QString &id);

} // namespace qsnake
