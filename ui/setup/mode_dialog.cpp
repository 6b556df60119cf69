#include "ui/setup/mode_dialog.h"

#include "core/storage/built_in_levels.h"
#include "core/text.h"
#include "ui/common/plain_text.h"
#include "ui/setup/mode_art.h"
#include "ui/setup/picture_card.h"

#include <QApplication>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QScreen>

namespace qsnake {

namespace {

constexpr int cardColumns = 4;
constexpr int ownLevelId = 100;

void addChoices(QGridLayout &grid, const QString &label, QButtonGroup &group,
                const QList<std::pair<int, QString>> &choices, int chosen)
{
    const int row = grid.rowCount();
    grid.addWidget(plainLabel(label), row, 0);
    for (int column = 1; const auto &[id, text] : choices) {
        auto *button = new QRadioButton(literalMenuText(text));
        group.addButton(button, id);
        // Tab stops once in each row, and the arrows go along it.
        button->setFocusPolicy(Qt::ClickFocus);
        QObject::connect(button, &QRadioButton::toggled, button, [button](bool checked) {
            button->setFocusPolicy(checked ? Qt::StrongFocus : Qt::ClickFocus);
        });
        button->setChecked(id == chosen);
        grid.addWidget(button, row, column++);
    }
}

} // namespace

ModeDialog::ModeDialog(GamePlan current, const Settings &settings, QWidget *parent)
    : QDialog(parent)
    , m_current(std::move(current))
    , m_rules(settings.rules)
    , m_boards(new QButtonGroup(this))
    , m_edges(new QButtonGroup(this))
    , m_speeds(new QButtonGroup(this))
{
    setWindowTitle(tr("Modes"));
    m_current.challenge.reset();
    m_current.day = {};
    m_current.isForStars = false;

    auto *options = new QGridLayout;
    options->setHorizontalSpacing(fontMetrics().height());
    addBoardRows(*options);
    addSpeedRow(*options);
    options->setColumnStretch(options->columnCount(), 1);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(hintLabel(tr("Click a mode to play it, or use the arrows and Enter.")), 1);
    bottom->addWidget(buttons);

    auto *layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(options);
    layout->addLayout(makeCards(settings));
    layout->addLayout(bottom);

    choose(static_cast<int>(std::ranges::find(allModes(), m_current.mode) - allModes().begin()));
    showWhatFits();
    m_cards[m_chosen]->setFocus();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_boards, &QButtonGroup::idToggled, this, &ModeDialog::showWhatFits);
}

GamePlan ModeDialog::plan() const
{
    GamePlan chosen = m_current;
    if (const int board = m_boards->checkedId(); board != ownLevelId)
        chosen = *GamePlan::ofFile(openBoards().at(board + m_edges->checkedId()).path);
    chosen.mode = allModes()[m_chosen];
    return chosen;
}

int ModeDialog::interval() const
{
    return m_speeds->checkedId();
}

/// The arrows move among the cards as they lie, and the card with the focus is the chosen one.
bool ModeDialog::eventFilter(QObject *watched, QEvent *event)
{
    const auto card = static_cast<int>(std::ranges::find(m_cards, watched) - m_cards.begin());
    if (event->type() == QEvent::FocusIn)
        choose(card);
    if (event->type() != QEvent::KeyPress)
        return false;
    const QHash<int, int> steps{{Qt::Key_Left, -1},
                                {Qt::Key_Right, 1},
                                {Qt::Key_Up, -cardColumns},
                                {Qt::Key_Down, cardColumns}};
    const int step = steps.value(static_cast<QKeyEvent *>(event)->key());
    for (int next = card + step; step != 0 && next >= 0 && next < std::ssize(m_cards);
         next += step) {
        if (m_cards[next]->isEnabled()) {
            m_cards[next]->setFocus();
            break;
        }
    }
    return step != 0;
}

void ModeDialog::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        accept();
    else
        QDialog::keyPressEvent(event);
}

QLayout *ModeDialog::makeCards(const Settings &settings)
{
    const Theme theme = loadTheme(settings.theme, QApplication::palette());
    const int width = screen()->availableSize().height() < 600 ? 110 : 158;
    auto *grid = new QGridLayout;
    for (int index = 0; const Mode &mode : allModes()) {
        QImage picture = modePicture(mode, theme, qRound(width * devicePixelRatioF()));
        picture.setDevicePixelRatio(devicePixelRatioF());
        auto *card = m_cards.emplace_back(new PictureCard(mode.name(), picture, 2));
        card->setMinimumWidth(174);
        card->installEventFilter(this);
        connect(card, &PictureCard::clicked, this, [this, index] {
            choose(index);
            accept();
        });
        grid->addWidget(card, index / cardColumns, index % cardColumns);
        ++index;
    }
    return grid;
}

void ModeDialog::addBoardRows(QGridLayout &grid)
{
    const std::vector<OpenBoard> boards = openBoards();
    const auto current = std::ranges::find(boards, m_current.path, &OpenBoard::path);
    const auto index = static_cast<int>(current - boards.begin());
    const bool isOwn = current == boards.end();

    QList<std::pair<int, QString>> sizes;
    for (int id = 0; id < std::ssize(boards); id += 2)
        sizes.append({id, u"%1×%2"_s.arg(boards[id].size.width()).arg(boards[id].size.height())});
    if (isOwn)
        sizes.append({ownLevelId, excerpt(shownName(m_current.level), 24)});
    addChoices(grid, tr("Board:"), *m_boards, sizes, isOwn ? ownLevelId : index - index % 2);
    addChoices(grid, tr("Edges:"), *m_edges, {{0, tr("Walled")}, {1, tr("Wrapping")}}, index % 2);
}

void ModeDialog::addSpeedRow(QGridLayout &grid)
{
    QList<std::pair<int, QString>> speeds{{200, tr("Gentle")},
                                          {Rules().interval, tr("Steady")},
                                          {100, tr("Quick")},
                                          {70, tr("Frantic")}};
    if (std::ranges::count(speeds, m_rules.interval, &std::pair<int, QString>::first) == 0)
        speeds.append({m_rules.interval, tr("As in the settings")});
    addChoices(grid, tr("Speed:"), *m_speeds, speeds, m_rules.interval);
}

void ModeDialog::choose(int card)
{
    m_chosen = card;
    for (int index = 0; index < std::ssize(m_cards); ++index) {
        m_cards[index]->setChecked(index == card);
        m_cards[index]->setFocusPolicy(index == card ? Qt::StrongFocus : Qt::ClickFocus);
    }
}

void ModeDialog::showWhatFits()
{
    const GamePlan chosen = plan();
    for (QAbstractButton *edge : m_edges->buttons())
        edge->setEnabled(m_boards->checkedId() != ownLevelId);
    for (int index = 0; const Mode &mode : allModes()) {
        const std::optional<QString> reason = chosen.reasonAgainst(mode, m_rules);
        m_cards[index]->setEnabled(!reason);
        m_cards[index++]->setLine(reason.value_or(mode.line()));
    }
    if (!m_cards[m_chosen]->isEnabled())
        choose(0);
}

} // namespace qsnake
