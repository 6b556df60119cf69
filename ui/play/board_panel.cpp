#include "ui/play/board_panel.h"

#include "ui/board/game_view.h"
#include "ui/common/game_words.h"
#include "ui/play/score_bar.h"

#include <QVBoxLayout>

namespace qsnake {

BoardPanel::BoardPanel(const GameFeed &feed, const Profile &profile, QWidget *parent)
    : QWidget(parent)
    , m_feed(feed)
    , m_profile(profile)
    , m_scoreBar(new ScoreBar)
    , m_view(new GameView(feed))
{
    setAutoFillBackground(true);
    setMinimumSize(520, 400);
    setFocusProxy(m_view);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_scoreBar);
    layout->addWidget(m_view, 1);

    m_status.match = {feed.game().setup().players, feed.game().setup().rivals};
    m_view->setMatch(m_status.match);
    applySettings();
    applyTheme();
    showFigures();

    connect(m_view, &BoardView::themeChanged, this, &BoardPanel::applyTheme);
    connect(&profile, &Profile::settingsChanged, this, &BoardPanel::applySettings);
    connect(&feed, &GameFeed::gameReplaced, this, &BoardPanel::applyTheme);
    connect(&feed, &GameFeed::gameReplaced, this, &BoardPanel::showFigures);
    connect(&feed, &GameFeed::advanced, this, &BoardPanel::showFigures);
    connect(&feed, &GameFeed::advanced, this, &BoardPanel::showSplit);
    connect(&feed, &GameFeed::ghostMoved, this, &BoardPanel::showFigures);
}

QSize BoardPanel::sizeHint() const
{
    return {760, 672}; // with its menus and frame, the window fits a screen 768 pixels high
}

void BoardPanel::setStatus(const GameStatus &status)
{
    m_status = status;
    m_view->setMatch(status.match);
    showFigures();
}

void BoardPanel::applySettings()
{
    m_view->setTheme(settings().theme);
    m_view->setReducedMotion(settings().reducedMotion);
}

void BoardPanel::applyTheme()
{
    const Theme &theme = m_view->theme();
    QPalette colors = palette();
    colors.setColor(QPalette::Window, theme.surround);
    colors.setColor(QPalette::WindowText, theme.text);
    colors.setColor(QPalette::PlaceholderText, blend(theme.text, theme.surround, 0.28F));
    colors.setColor(QPalette::Highlight, theme.good);
    colors.setColor(QPalette::BrightText, theme.danger);
    setPalette(colors);
    m_scoreBar->showTheme(theme, m_feed.game().setup());
}

void BoardPanel::showSplit(const Events &events)
{
    if (std::ranges::none_of(
            events, [](const Event &event) { return std::holds_alternative<event::Split>(event); }))
        return;
    const Game &game = m_feed.game();
    const Theme &theme = m_view->theme();
    if (const std::optional<Millis> gap =
            m_status.best ? lastSplitGap(game, *m_status.best) : std::nullopt)
        m_view->remark(gapText(*gap), *gap > 0ms ? theme.danger : theme.good);
    else
        m_view->remark(raceTimeText(game.time()), theme.text);
}

void BoardPanel::showFigures()
{
    m_scoreBar->showFigures(m_feed, m_status);
}

} // namespace qsnake
