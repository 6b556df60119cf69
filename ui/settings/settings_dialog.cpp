#include "ui/settings/settings_dialog.h"

#include "ui/common/form_widgets.h"
#include "ui/common/plain_text.h"
#include "ui/settings/keys_page.h"
#include "ui/settings/look_page.h"
#include "ui/style/buttons.h"
#include "ui/style/card_tabs.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QVBoxLayout>

namespace qsnake {

SettingsDialog::SettingsDialog(const Settings &settings, const Situation &situation,
                               QWidget *parent)
    : QDialog(parent)
    , m_draft(settings)
    , m_gamePage(new GamePage(m_draft, situation.overrides, situation.otherLevelIsOpen))
{
    setWindowTitle(tr("Settings"));

    setFont(gameFont(13));
    setSurfaceColors(*this, colors().backdrop, colors().onBackdrop, colors().quietOnBackdrop);

    auto *pages = new CardTabs;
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

    auto *buttons = new QDialogButtonBox;
    const auto addButton = [buttons](const QString &text, QDialogButtonBox::ButtonRole role) {
        const bool accepts = role == QDialogButtonBox::AcceptRole;
        auto *button = new Button(text, accepts ? Button::Kind::Primary : Button::Kind::Plain);
        button->setDesignHeight(38);
        button->setFocusPolicy(Qt::TabFocus); // after a click, Enter still means OK
        buttons->addButton(button, role);
        return button;
    };
    Button *ok = addButton(tr("OK"), QDialogButtonBox::AcceptRole);
    addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    const Button *restore = addButton(tr("Restore Defaults"), QDialogButtonBox::ResetRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(restore, &Button::clicked, this,
            [this] { m_draft.edit([](Settings &draft) { draft = {}; }); });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 5);
    layout->setSpacing(4);
    layout->addWidget(pages);
    if (situation.isChallenge)
        layout->addWidget(
            plainLabel(tr("A race or daily challenge has its own rules. Yours apply elsewhere.")));
    else if (situation.gameHasStarted)
        layout->addWidget(
            plainLabel(tr("This game keeps its rules. New ones apply to the next game.")));
    layout->addWidget(buttons);
    ok->setDefault(true);
}

void SettingsDialog::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        setSurfaceColors(*this, colors().backdrop, colors().onBackdrop, colors().quietOnBackdrop);
    QDialog::changeEvent(event);
}

bool SettingsDialog::wantsPresetLevel() const
{
    return m_gamePage->wantsPresetLevel();
}

} // namespace qsnake
