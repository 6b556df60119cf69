#include "ui/settings/settings_dialog.h"

#include "ui/common/form_widgets.h"
#include "ui/common/plain_text.h"
#include "ui/settings/keys_page.h"
#include "ui/settings/settings_pages.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace qsnake {

SettingsDialog::SettingsDialog(const Settings &settings, const Situation &situation,
                               QWidget *parent)
    : QDialog(parent)
    , m_draft(settings)
    , m_gamePage(new GamePage(m_draft, situation.overrides, situation.otherLevelIsOpen))
{
    setWindowTitle(tr("Settings"));

    auto *pages = new QTabWidget;
    pages->setUsesScrollButtons(false); // the dialog widens for a language with longer names
    pages->setAccessibleName(tr("Settings pages"));
    pages->addTab(m_gamePage, tr("&Game"));
    pages->addTab(new ScrollingPage(new MoreRulesPage(m_draft, situation.overrides)),
                  tr("More r&ules"));
    pages->addTab(new LookPage(m_draft, situation.progress), tr("&Look"));
    pages->addTab(new KeysPage(m_draft), tr("&Keys"));
    auto *sound = new SoundPage(m_draft);
    pages->addTab(sound, tr("Sou&nd"));
    pages->addTab(new LanguagePage(m_draft), tr("L&anguage"));
    connect(sound, &SoundPage::volumeTried, this, &SettingsDialog::volumeTried);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel
                                         | QDialogButtonBox::RestoreDefaults);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { m_draft.edit([](Settings &draft) { draft = {}; }); });
    buttons->button(QDialogButtonBox::RestoreDefaults)->setAutoDefault(false);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(pages);
    if (situation.isChallenge)
        layout->addWidget(
            plainLabel(tr("A race or daily challenge has its own rules. Yours apply elsewhere.")));
    else if (situation.gameHasStarted)
        layout->addWidget(
            plainLabel(tr("This game keeps its rules. New ones apply to the next game.")));
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Ok)->setDefault(true);
}

bool SettingsDialog::wantsPresetLevel() const
{
    return m_gamePage->wantsPresetLevel();
}

} // namespace qsnake
