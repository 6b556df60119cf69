#include "ui/play/play_panel.h"

#include "ui/board/game_view.h"
#include "ui/play/message_bar.h"
#include "ui/play/score_bar.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace qsnake {

PlayPanel::PlayPanel(GameModel &model, const Profile &profile, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_profile(profile)
    , m_scoreBar(new ScoreBar)
    , m_view(new GameView(model))
    , m_messageBar(new MessageBar)
{
    setAutoFillBackground(true);
    setMinimumSize(520, 400);
    setFocusProxy(m_view);
    m_view->installEventFilter(this);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_scoreBar);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_messageBar);

    applySettings();
    applyTheme();
    showFigures();

    connect(m_messageBar, &MessageBar::buttonClicked, this,
            [this] { obey(command::StartOrPause{.restarts = true}); });
    connect(m_view, &BoardView::themeChanged, this, &PlayPanel::applyTheme);
    connect(&profile, &Profile::settingsChanged, this, &PlayPanel::applySettings);
    connect(&model, &GameModel::gameReplaced, this, &PlayPanel::applyTheme);
    connect(&model, &GameModel::gameReplaced, this, &PlayPanel::showFigures);
    connect(&model, &GameModel::advanced, this, &PlayPanel::showFigures);
    connect(&model, &GameModel::phaseChanged, this, &PlayPanel::showCaption);
}

QSize PlayPanel::sizeHint() const
{
    return {760, 666}; // with its menus and frame, the window fits a screen 768 pixels high
}

void PlayPanel::obey(const Command &command)
{
    if (const auto *steer = std::get_if<command::Steer>(&command))
        m_model.steer(steer->player, steer->direction);
    else if (!m_model.mayRestart())
        m_model.togglePause();
    else if (std::get<command::StartOrPause>(command).restarts)
        emit newGameRequested();
}

bool PlayPanel::event(QEvent *event)
{
    if (event->type() == QEvent::WindowDeactivate || event->type() == QEvent::WindowBlocked)
        m_model.pause();
    return QWidget::event(event);
}

bool PlayPanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusOut) // also to a menu
        m_model.pause();
    return false;
}

void PlayPanel::keyPressEvent(QKeyEvent *event)
{
    const std::optional<Command> command =
        commandFor(*event, m_profile.settings().keys, m_model.game().setup().players);
    event->setAccepted(command.has_value());
    if (command && !m_repeats.isRepeat(*event))
        obey(*command);
}

void PlayPanel::keyReleaseEvent(QKeyEvent *event)
{
    m_repeats.noteRelease(*event);
    event->ignore();
}

void PlayPanel::applySettings()
{
    m_view->setTheme(m_profile.settings().theme);
    m_view->setReducedMotion(m_profile.settings().reducedMotion);
    showCaption();
}

void PlayPanel::applyTheme()
{
    const Theme &theme = m_view->theme();
    QPalette colors = palette();
    colors.setColor(QPalette::Window, theme.surround);
    colors.setColor(QPalette::WindowText, theme.text);
    colors.setColor(QPalette::PlaceholderText, blend(theme.text, theme.surround, 0.28F));
    colors.setColor(QPalette::Highlight, theme.good);
    colors.setColor(QPalette::BrightText, theme.danger);
    setPalette(colors);
    m_scoreBar->showLegend(m_model.game().rules(), theme);
}

void PlayPanel::showFigures()
{
    m_scoreBar->showFigures(m_model.game());
}

void PlayPanel::showCaption()
{
    m_messageBar->showCaption(captionFor(m_model, m_profile.settings().keys));
}

} // namespace qsnake
