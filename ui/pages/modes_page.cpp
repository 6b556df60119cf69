#include "ui/pages/modes_page.h"

#include "core/storage/built_in_levels.h"
#include "core/text.h"
#include "ui/common/plain_text.h"
#include "ui/pages/mode_art.h"
#include "ui/style/card.h"
#include "ui/style/choice_row.h"
#include "ui/style/scale.h"

#include <QGridLayout>

namespace qsnake {
namespace {

constexpr auto openBoardKey = "window/open-board"_L1;
constexpr auto chosenModeKey = "window/mode"_L1;
constexpr int ownLevelId = 100;
constexpr int ownSpeedId = 0;

} // namespace

ModesPage::ModesPage(Session &session, QWidget *parent)
    : Page(tr("Modes"), parent)
    , m_session(session)
    , m_boards(new ChoiceRow(tr("Board")))
    , m_edges(new ChoiceRow(tr("Edges")))
    , m_speeds(new ChoiceRow(tr("Speed")))
{
    body().addLayout(makeCards(), 1);
    body().addLayout(makeChoices());
    connect(m_boards, &ChoiceRow::chosen, this, &ModesPage::showWhatFits);
    connect(&session.profile(), &Profile::settingsChanged, this, [this] {
        if (!isVisible())
            return;
        showPictures();
        showSpeeds();
        showWhatFits();
    });
}

void ModesPage::showEvent(QShowEvent *event)
{
    if (event->spontaneous()) // the window was only minimized
        return;
    const Mode last =
        modeWithId(m_session.profile().recallText(chosenModeKey)).value_or(classicMode());
    setFocusProxy(m_cards.at(std::ranges::find(allModes(), last) - allModes().begin()));
    showPictures();
    showBoards();
    showSpeeds();
    showWhatFits();
}

QLayout *ModesPage::makeChoices()
{
    const std::vector<OpenBoard> boards = openBoards();
    for (int id = 0; id < std::ssize(boards); id += 2)
        m_boards->addChoice(id,
                            u"%1×%2"_s.arg(boards[id].size.width()).arg(boards[id].size.height()));
    m_ownLevel = &m_boards->addChoice(ownLevelId, {});
    m_edges->addChoice(0, tr("Walled"));
    m_edges->addChoice(1, tr("Wrapping"));
    m_speeds->addChoice(200, tr("Gentle"));
    m_speeds->addChoice(Rules().interval, tr("Steady"));
    m_speeds->addChoice(100, tr("Quick"));
    m_speeds->addChoice(70, tr("Frantic"));
    m_ownSpeed = &m_speeds->addChoice(ownSpeedId, tr("As in the settings"));

    auto *grid = new QGridLayout;
    grid->setContentsMargins(6, 0, 0, 0);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(0);
    grid->addWidget(new Label(m_boards->accessibleName(), TextStyle::Strong), 0, 0);
    grid->addWidget(m_boards, 0, 1, Qt::AlignLeft);
    grid->addWidget(m_edges, 0, 2);
    grid->addWidget(new Label(m_speeds->accessibleName(), TextStyle::Strong), 1, 0);
    grid->addWidget(m_speeds, 1, 1, 1, 2, Qt::AlignLeft);
    grid->setColumnStretch(1, 1);
    return grid;
}

QLayout *ModesPage::makeCards()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(0);
    for (int place = 0; const Mode &mode : allModes()) {
        auto *card = m_cards.emplace_back(new CardButton(mode.name(), Qt::Vertical));
        card->setLineRows(2);
        connect(card, &Button::clicked, this, [this, mode] { play(mode); });
        grid->addWidget(card, place / 4, place % 4);
        ++place;
    }
    return grid;
}

void ModesPage::showPictures()
{
    for (std::size_t index = 0; const Mode &mode : allModes()) {
        m_cards[index++]->setPicture([this, mode](QPainter &painter, QSize size) {
            paintModePicture(painter, size, mode, m_session.profile().settings());
        });
    }
}

void ModesPage::showBoards()
{
    const std::vector<OpenBoard> boards = openBoards();
    const auto find = [&boards](const QString &path) {
        return std::ranges::find(boards, path, &OpenBoard::path);
    };
    auto last = find(m_session.profile().recallText(openBoardKey));
    if (last == boards.end())
        last = find(presetLevelPath(Preset::Standard));
    const auto index = static_cast<int>(last - boards.begin());
    m_boards->setCurrent(index - index % 2);
    m_edges->setCurrent(index % 2);

    const GamePlan &plan = m_session.plan();
    m_ownLevel->setVisible(find(plan.path) == boards.end() && !plan.isPuzzle());
    m_ownLevel->setText(literalMenuText(excerpt(shownName(plan.level), 18)));
}

void ModesPage::showSpeeds()
{
    m_speeds->setCurrent(ownSpeedId);
    m_speeds->setCurrent(m_session.profile().settings().rules.interval); // if it is one of the four
    m_ownSpeed->setVisible(m_ownSpeed->isChecked());
}

void ModesPage::showWhatFits()
{
    const GamePlan board = chosenBoard();
    m_edges->setEnabled(m_boards->current() != ownLevelId);
    for (std::size_t index = 0; const Mode &mode : allModes()) {
        const std::optional<QString> reason =
            board.reasonAgainst(mode, m_session.profile().settings().rules);
        m_cards[index]->setEnabled(!reason);
        m_cards[index++]->setLine(reason.value_or(mode.line()));
    }
}

GamePlan ModesPage::chosenBoard() const
{
    if (m_boards->current() != ownLevelId)
        return *GamePlan::ofFile(openBoards().at(m_boards->current() + m_edges->current()).path);
    GamePlan level = m_session.plan();
    level.challenge.reset();
    level.day = {};
    level.isForStars = false;
    return level;
}

void ModesPage::play(const Mode &mode)
{
    GamePlan plan = chosenBoard();
    plan.mode = mode;
    Profile &profile = m_session.profile();
    QVariantMap choices{{chosenModeKey, QString(mode.id)}};
    if (m_boards->current() != ownLevelId)
        choices.insert(openBoardKey, plan.path);
    profile.remember(choices);
    if (Settings settings = profile.settings(); m_speeds->current() != ownSpeedId) {
        settings.rules.interval = m_speeds->current();
        emit settingsChosen(settings);
    }
    m_session.playAlone(std::move(plan));
}

} // namespace qsnake
