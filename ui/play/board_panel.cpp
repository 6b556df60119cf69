#include "ui/play/board_panel.h"

#include "ui/board/game_view.h"
#include "ui/common/game_words.h"
#include "ui/play/panel_parts.h"
#include "ui/play/score_bar.h"

#include <QKeyEvent>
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

    m_status.plan.match = {feed.game().setup().players, feed.game().setup().rivals};
    applySettings();
    applyTheme();
    showFigures();

    connect(m_view, &BoardView::themeChanged, this, &BoardPanel::applyTheme);
    connect(&profile, &Profile::settingsChanged, this, &BoardPanel::applySettings);
    m_view->installEventFilter(this);

    connect(&feed, &GameFeed::gameReplaced, this, &BoardPanel::applySettings);
    connect(&feed, &GameFeed::gameReplaced, this, &BoardPanel::fitBarsToBoard);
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
    m_view->setMatch(status.plan.lineup(), settings().snakeColor);
    showFigures();
}

void BoardPanel::toggleWholeBoard()
{
    m_view->toggleWholeBoard();
}

bool BoardPanel::event(QEvent *event)
{
    if (event->type() == QEvent::WindowActivate) // Qt on X11 does not tell when the layout changes
        m_keyboardLayout = KeyboardLayout::ofSystem();
    return QWidget::event(event);
}

bool BoardPanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize) // once the layout has placed the bars too
        QMetaObject::invokeMethod(this, &BoardPanel::fitBarsToBoard, Qt::QueuedConnection);
    return false;
}

void BoardPanel::resizeEvent(QResizeEvent * /*event*/)
{
    // Text grows in steps, and more slowly than the window, which leaves most space to the board.
    const QSize usual = BoardPanel::sizeHint();
    const double growth =
        std::min(double(width()) / usual.width(), double(height()) / usual.height());
    const double zoom = std::clamp(std::floor((growth - 1) * 7) / 10 + 1, 1.0, 2.5);
    if (std::exchange(m_zoom, zoom) != zoom) {
        zoomFonts(*this, zoom);
        applyTheme();
    }
    fitBarsToBoard();
}

void BoardPanel::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(m_keyboardLayout.markOf(*event) == Key{Qt::Key_M} && !event->isAutoRepeat());
    if (event->isAccepted())
        toggleWholeBoard();
}

/// Turns the space that the board does not need into margins, so that the bars stay next to it.
void BoardPanel::fitBarsToBoard()
{
    constexpr int slack = 16;
    const QMargins before = layout()->contentsMargins();
    layout()->activate();
    const QSize room = m_view->size().grownBy(before);
    const QSize needed = m_view->canFollow(room)
                             ? room
                             : m_view->fittedSize(room).expandedTo({qRound(760 * m_zoom), 0});
    const int side = (room.width() - needed.width()) / 2;
    const int top = (room.height() - needed.height()) / 2;
    const QMargins margins = QMargins(1, 0, 1, 0) * (side > slack ? side : 0)
                             + QMargins(0, 1, 0, 1) * (top > slack ? top : 0);
    if (margins != before)
        layout()->setContentsMargins(margins);
}

void BoardPanel::applySettings()
{
    m_view->setTheme(themeIdFor(settings(), m_feed.game().level()));
    m_view->setMatch(m_status.plan.lineup(), settings().snakeColor);
    m_view->setSkin(settings().skin);
    m_view->setReducedMotion(settings().reducedMotion);
}

void BoardPanel::applyTheme()
{
    const Theme &theme = m_view->theme();
    QPalette colors;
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
        m_view->showWords(gapText(*gap), *gap > 0ms ? theme.danger : theme.good);
    else
        m_view->showWords(raceTimeText(game.time()), theme.text);
}

void BoardPanel::showFigures()
{
    m_scoreBar->showFigures(m_feed, m_status);
}

} // namespace qsnake
