#include "ui/pages/generated_puzzle_view.h"

#include "ui/board/snake_portrait.h"
#include "ui/common/game_words.h"
#include "ui/pages/page_art.h"
#include "ui/style/fields.h"
#include "ui/style/scale.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QMenu>
#include <QPainter>

namespace qsnake {
namespace {

/// A snake that winds down a field, and is at its end at 100 percent.
PicturePainter growingSnakePicture(const Settings &settings, int percent)
{
    return [settings, percent](QPainter &painter, QSize size) {
        constexpr int across = 6;
        std::vector<Cell> way;
        for (int row = 0; row < 3; ++row) {
            for (int step = 0; step < across; ++step)
                way.push_back({row == 1 ? across - 1 - step : step, 2 * row});
            if (row < 2)
                way.push_back({way.back().x, 2 * row + 1});
        }
        way.resize(2 + (way.size() - 2) * percent / 100);
        std::ranges::reverse(way);

        const Theme theme = pageTheme(settings);
        const int cell = std::max(1, std::min(size.width() / (across + 2), size.height() / 7));
        paintField(painter, size, theme, cell);
        const QSize taken(std::ranges::max(way, {}, &Cell::x).x + 1, way.front().y + 1);
        const QSize slack = size - QSize(across, 5) * cell;
        paintSnake(painter, QRect(QPoint(slack.width(), slack.height()) / 2, taken * cell), way,
                   theme.snakeLook(0));
    };
}

} // namespace

GeneratedPuzzleView::GeneratedPuzzleView(Session &session, PuzzleStock &stock, Series series,
                                         QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_stock(stock)
    , m_series(series)
    , m_picture(new PictureBox({260, 120}))
    , m_result(new Label)
    , m_buttons(new QHBoxLayout)
    , m_play(new Button(tr("Play"), Button::Kind::Primary))
    , m_more(new IconButton(ButtonIcon::More, tr("More")))
{
    m_result->setAlignment(Qt::AlignCenter);
    m_result->setWordWrap(true);
    m_more->setDesignHeight(40);
    QMenu &menu = addMenuTo(*m_more);
    menu.addAction(tr("Keep This Puzzle"), this, [this] { emit keepRequested(*m_level); });
    menu.addAction(tr("Edit a Copy"), this, [this] { emit editRequested(*m_level); });
    menu.addAction(tr("Copy for Sharing"), this, [this] { emit copyRequested(*m_level); });
    connect(this, &GeneratedPuzzleView::levelChanged, &menu, &QMenu::close);

    m_buttons->setSpacing(0);
    m_buttons->addWidget(m_play, 1);
    m_buttons->addWidget(m_more);
    if (series == Series::Endless) { // it has the whole width of its page
        m_buttons->setStretchFactor(m_play, 2);
        m_buttons->insertStretch(0, 1);
        m_buttons->addStretch(1);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(m_picture, 1);
    layout->addWidget(m_result);
    layout->addLayout(m_buttons);
    setFocusProxy(m_play);

    connect(m_play, &Button::clicked, this, &GeneratedPuzzleView::play);
    connect(&stock, &PuzzleStock::changed, this, &GeneratedPuzzleView::followStock);
    connect(&session.profile(), &Profile::settingsChanged, this, &GeneratedPuzzleView::showState);
}

void GeneratedPuzzleView::showItem(PuzzleStock::Item item)
{
    m_playsOnceMade = m_playsOnceMade && item.name == m_item.name;
    m_item = std::move(item);
    m_level = m_stock.find(m_item);
    showState();
    emit levelChanged();
}

void GeneratedPuzzleView::play()
{
    m_playsOnceMade = !m_level;
    if (!m_level)
        showState();
    else if (isUnderWay())
        emit continueRequested();
    else
        m_session.playAlone({.level = *m_level, .isEndless = m_series == Series::Endless});
}

void GeneratedPuzzleView::addButton(Button *button)
{
    m_buttons->insertWidget(m_buttons->indexOf(m_more), button);
    setTabOrder(m_play, button);
}

void GeneratedPuzzleView::tell(const QString &words)
{
    m_result->setText(words);
}

void GeneratedPuzzleView::hideEvent(QHideEvent * /*event*/)
{
    m_playsOnceMade = false;
}

void GeneratedPuzzleView::followStock()
{
    if (m_level || !isVisible())
        return;
    showItem(m_item);
    if (m_level && m_playsOnceMade)
        play();
}

void GeneratedPuzzleView::showState()
{
    const Settings &settings = m_session.profile().settings();
    m_picture->setPicture(m_level ? levelPicture(settings, *m_level)
                                  : growingSnakePicture(settings, m_stock.percentOf(m_item)));
    m_result->setText(resultText());
    m_play->setText(isUnderWay() ? tr("Continue") : tr("Play"));
    if (!m_level && m_more->hasFocus())
        m_play->setFocus();
    m_more->setEnabled(m_level.has_value());
}

QString GeneratedPuzzleView::resultText() const
{
    if (!m_level) {
        return (m_playsOnceMade ? tr("It starts once it is made… %L1%")
                                : tr("Making the puzzle… %L1%"))
            .arg(m_stock.percentOf(m_item));
    }
    const std::optional<LevelRecord> record = m_stock.recordOf(m_item);
    if (!record)
        return tr("Three stars in %Ln move(s)", nullptr, *m_level->par);
    const QString solved = record->moves > 0 ? tr("Solved in %Ln move(s)", nullptr, record->moves)
                                             : tr("Solved with a hint");
    return starsText(record->stars(m_level->par)) + u' ' + solved;
}

bool GeneratedPuzzleView::isUnderWay() const
{
    const GameStatus status = m_session.status();
    return m_session.model().isUnderWay() && status.countsForProgress() && status.plan.isGenerated()
           && status.plan.level == m_level;
}

} // namespace qsnake
