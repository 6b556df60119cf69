#include "ui/settings/language_page.h"

#include "core/language.h"
#include "ui/common/plain_text.h"

#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace qsnake {

LanguagePage::LanguagePage(SettingsDraft &draft)
{
    const QStringList ids = QStringList{QString()} + languageIds();
    auto *languages = new QListWidget;
    languages->setAccessibleName(tr("Language"));
    languages->setSpacing(2);
    for (const QString &id : ids)
        languages->addItem(id.isEmpty() ? tr("System default") : languageName(id));

    draft.follow(languages, [languages, ids](const Settings &settings) {
        languages->setCurrentRow(static_cast<int>(ids.indexOf(settings.language)));
    });
    connect(languages, &QListWidget::currentRowChanged, &draft, [&draft, ids](int row) {
        draft.edit(
            [&](Settings &settings) { settings.language = ids.value(row, settings.language); });
    });

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(languages);
    layout->addWidget(plainLabel(tr("The language changes the next time you start qsnake.")));
}

} // namespace qsnake
