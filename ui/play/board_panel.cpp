#include "ui/play/board_panel.h"

#include "ui/board/game_view.h"
#include "ui/common/game_words.h"
#include "ui/play/figure.h"
#include "ui/play/score_bar.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace qsnake {
namespace {

/// It takes whatever room the figures and buttons leave, if need be in two smaller rows.
class LineTitle : public QLabel
{
public:
    LineTitle()
    {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setFont(fontFor(*this, TextStyle::Heading));
        if (painter.fontMetrics().horizontalAdvance(text()) > width())
            painter.setFont(gameFont(scaled(*this, 13.5), true));
        const QFontMetrics metrics = painter.fontMetrics();
        const QSize rows = metrics.boundingRect(rect(), Qt::TextWordWrap, text()).size();
        const bool fits = rows.boundedTo(size()) == rows;
        constexpr int fewestLetters = 10; // a shorter stump of a name says nothing
        if (!fits && width() < fewestLetters * metrics.averageCharWidth())
            return;
        painter.drawText(rect(), Qt::AlignVCenter | Qt::TextWordWrap,
                         fits ? text() : metrics.elidedText(text(), Qt::ElideRight, width()));
    }
};

/// The board's theme, with the colours that the line above it has. The plain themes keep their own,
/// and the others take those of the window's pages.
Theme lineThemeOf(Theme theme)
{
    if (theme.sceneryShade.isEmpty())
        return theme;
    theme.surround = colors().backdrop;
    theme.text = colors().onBackdrop;
    theme.good = QColor(0xb8, 0xf5, 0x9a);
    theme.danger = QColor(0xff, 0xb3, 0xa7);
    return theme;
}

} // namespace

BoardPanel::BoardPanel(const GameFeed &feed, const Profile &profile, QWidget *parent)
    : QWidget(parent)
    , m_feed(feed)
    , m_profile(profile)
    , m_corner(new IconButton(ButtonIcon::Back, tr("Back")))
    , m_title(new LineTitle)
    , m_scoreBar(new ScoreBar)
    , m_lineStart(new QHBoxLayout)
    , m_lineEnd(new QHBoxLayout)
    , m_view(new GameView(feed))
{
    setMinimumSize(640, 440);
    setFocusProxy(m_view);
    followScale(*this);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeLine());
    layout->addWidget(m_view, 1);

    m_status.plan.match = {feed.game().setup().players, feed.game().setup().rivals};
    applySettings();
    applyTheme();

    connect(m_view, &BoardView::themeChanged, this, &BoardPanel::applyTheme);
    connect(&profile, &Profile::settingsChanged, this, &BoardPanel::applySettings);
    connect(&feed, &GameFeed::gameReplaced, this, &BoardPanel::applySettings);
    connect(&feed, &GameFeed::gameReplaced, this, &BoardPanel::showFigures);
    connect(&feed, &GameFeed::advanced, this, &BoardPanel::showFigures);
    connect(&feed, &GameFeed::advanced, this, &BoardPanel::showSplit);
    connect(&feed, &GameFeed::ghostMoved, this, &BoardPanel::showFigures);
}

/// The figures keep to the middle for as long as the title and the buttons leave them room.
QLayout *BoardPanel::makeLine()
{
    m_corner->setFocusPolicy(Qt::TabFocus);
    m_lineStart->addWidget(m_corner);
    m_lineStart->addWidget(m_title, 1);
    m_lineEnd->addStretch();
    m_lineEnd->addWidget(&m_scoreBar->comparison());

    auto *line = new QHBoxLayout;
    line->setContentsMargins(10, 2, 12, 4);
    line->setSpacing(8);
    line->addLayout(m_lineStart, 1);
    line->addWidget(m_scoreBar);
    line->addLayout(m_lineEnd, 1);
    return line;
}

QSize BoardPanel::sizeHint() const
{
    return {760, 672}; // with its frame, the window fits a screen 768 pixels high
}

void BoardPanel::setStatus(const GameStatus &status)
{
    m_status = status;
    m_view->setMatch(status.plan.lineup(), settings().snakeColor);
    showFigures();
}

void BoardPanel::setTitle(const QString &title)
{
    m_title->setText(title);
    setAccessibleName(title);
}

void BoardPanel::addBeforeFigures(QWidget *widget)
{
    m_lineStart->addWidget(widget);
}

void BoardPanel::addToLine(QWidget *widget)
{
    m_lineEnd->addWidget(widget);
}

void BoardPanel::toggleWholeBoard()
{
    m_view->toggleWholeBoard();
}

bool BoardPanel::event(QEvent *event)
{
    if (event->type() == QEvent::WindowActivate) // Qt on X11 does not tell when the layout changes
        m_keyboardLayout = KeyboardLayout::ofSystem();
    if (event->type() == QEvent::PaletteChange) // the pages may have turned dark
        QMetaObject::invokeMethod(this, &BoardPanel::applyTheme, Qt::QueuedConnection);
    return QWidget::event(event);
}

void BoardPanel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(0, 0, width(), m_view->y(), palette().window());
    painter.fillRect(rect().adjusted(0, m_view->y(), 0, 0), m_colorBelow);
}

void BoardPanel::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(m_keyboardLayout.markOf(*event) == Key{Qt::Key_M} && !event->isAutoRepeat());
    if (event->isAccepted())
        toggleWholeBoard();
}

void BoardPanel::applySettings()
{
    m_view->setTheme(themeIdFor(settings(), m_feed.game().level()));
    m_view->setMatch(m_status.plan.lineup(), settings().snakeColor);
    m_view->setSkin(settings().skin);
    m_view->setReducedMotion(settings().reducedMotion);
    colorBelow();
}

/// Under a side view the sea goes on.
void BoardPanel::colorBelow()
{
    const QColor color = m_view->colorBelow();
    if (std::exchange(m_colorBelow, color) != color)
        update();
}

void BoardPanel::applyTheme()
{
    const Theme theme = lineThemeOf(m_view->theme());
    setSurfaceColors(*this, theme.surround, theme.text, blend(theme.text, theme.surround, 0.15F));
    colorBelow();
    update();
    m_scoreBar->showTheme(theme);
    showFigures();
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
