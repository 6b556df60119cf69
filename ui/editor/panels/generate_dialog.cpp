#include "ui/editor/panels/generate_dialog.h"

#include "core/editing/level_kind.h"
#include "core/puzzles/puzzle_generator.h"
#include "core/puzzles/puzzle_names.h"
#include "ui/common/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace qsnake {
namespace {

constexpr int flatPuzzleRow = allWallPatterns.size();
constexpr int gravityPuzzleRow = flatPuzzleRow + 1;

/// A flat puzzle stays one, and has no new food with which to reach such a goal.
bool takesMealGoal(const Level &level)
{
    return kindOf(level) != LevelKind::Puzzle;
}

} // namespace

GenerateDialog::GenerateDialog(Level current, QString themeId, Symmetry symmetry, QWidget *parent)
    : SizeDialog(tr("Generate Level"), current.map.size(), parent)
    , m_current(std::move(current))
    , m_themeId(std::move(themeId))
    , m_symmetry(symmetry)
    , m_layout(new QComboBox)
    , m_grade(new QComboBox)
    , m_seed(new QSpinBox)
    , m_setsGoal(new QCheckBox)
    , m_progress(new QProgressBar)
    , m_note(hintLabel())
{
    m_layout->addItems(
        {tr("Maze"), tr("Rooms"), tr("Scattered walls"), tr("Flat puzzle"), tr("Gravity puzzle")});
    if (isPuzzle(m_current))
        m_layout->setCurrentIndex(hasGravity(m_current) ? gravityPuzzleRow : flatPuzzleRow);
    for (const PuzzleGrade grade : allPuzzleGrades)
        m_grade->addItem(gradeName(grade));
    m_seed->setRange(1, 999'999'999);
    m_seed->setWrapping(true);
    m_seed->setToolTip(tr("The same choices and seed always give the same level."));
    auto *another = new QPushButton(tr("&Another"));
    another->setAutoDefault(false);
    m_setsGoal->setChecked(!m_current.goal && takesMealGoal(m_current));
    m_setsGoal->setToolTip(tr("A board with walls can seldom be filled, so it needs a goal."));
    m_progress->setAccessibleName(tr("Progress"));
    m_note->setWordWrap(true);
    m_note->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    m_note->setMinimumSize(fontMetrics().averageCharWidth() * 36, fontMetrics().lineSpacing() * 3);

    form().insertRow(0, tr("&Layout:"), m_layout);
    form().addRow(tr("&Difficulty:"), m_grade);
    form().addRow(tr("&Seed:"), m_seed);
    form().addRow(QString(), another);
    form().addRow(m_setsGoal);
    form().addRow(m_progress);
    form().addRow(m_note);

    m_layout->setFocus();

    m_ticker.setInterval(100ms);
    connect(&m_ticker, &QTimer::timeout, this, [this] { m_progress->setValue(m_job.progress()); });
    connect(another, &QPushButton::clicked, m_seed, &QSpinBox::stepUp);
    connect(this, &SizeDialog::boardSizeChanged, this, &GenerateDialog::generate);
    for (const QComboBox *box : {m_layout, m_grade})
        connect(box, &QComboBox::currentIndexChanged, this, &GenerateDialog::generate);
    connect(m_seed, &QSpinBox::valueChanged, this, &GenerateDialog::generate);
    generate();
}

Level GenerateDialog::level() const
{
    return makesPuzzle() ? withGeneratedPuzzle() : withGeneratedWalls();
}

bool GenerateDialog::makesPuzzle() const
{
    return m_layout->currentIndex() >= flatPuzzleRow;
}

Level GenerateDialog::withGeneratedWalls() const
{
    Level level = hasGravity(m_current) ? withKind(m_current, LevelKind::Arcade) : m_current;
    level.map = m_made.map;
    level.starts = m_made.starts;
    level.foods.clear();
    level.pieces.clear();
    level.portals.clear();
    if (m_setsGoal->isChecked()) {
        level.objective = Objective::Meals;
        level.goal = m_made.goal;
    }
    return level;
}

Level GenerateDialog::withGeneratedPuzzle() const
{
    Level level = m_made;
    if (!m_current.name.isEmpty() && !shownPuzzleName(m_current.name))
        level.name = m_current.name;
    level.author = m_current.author;
    level.comment = m_current.comment;
    level.notes = m_current.notes;
    level.unknownKeys = m_current.unknownKeys;
    return level;
}

void GenerateDialog::generate()
{
    m_job.cancel();
    m_ticker.stop();
    setAsksForSize(!makesPuzzle());
    form().setRowVisible(m_grade, makesPuzzle());
    form().setRowVisible(m_setsGoal, !makesPuzzle() && takesMealGoal(m_current));
    form().setRowVisible(m_progress, makesPuzzle());
    if (makesPuzzle())
        orderPuzzle();
    else
        generateWalls();
}

void GenerateDialog::generateWalls()
{
    m_made = generateLevel(allWallPatterns.at(m_layout->currentIndex()), boardSize(),
                           m_seed->value(), m_symmetry);
    m_made.scenery = m_current.scenery;
    m_setsGoal->setText(tr("Set the &goal to %n food(s)", nullptr, *m_made.goal));
    QStringList notes{tr("It replaces all that is on the board.")};
    if (m_symmetry != Symmetry::None)
        notes << tr("The walls follow the symmetry that you chose.");
    if (hasGravity(m_current))
        notes << tr("It becomes an arcade level.");
    m_note->setText(notes.join(u' '));
    showPreview(m_made, m_themeId, boardOf(m_made));
}

void GenerateDialog::orderPuzzle()
{
    const PuzzleOrder order{static_cast<std::uint64_t>(m_seed->value()),
                            allPuzzleGrades.at(m_grade->currentIndex()),
                            m_layout->currentIndex() == gravityPuzzleRow};
    const auto job = [order](QPromise<Level> &promise) {
        promise.setProgressRange(0, 100);
        const auto keepGoing = [&promise](int percent) {
            promise.setProgressValue(percent);
            return !promise.isCanceled();
        };
        if (std::optional<Level> puzzle = generatePuzzle(order, keepGoing))
            promise.addResult(*std::move(puzzle));
    };
    awaitPreview();
    m_progress->setValue(0);
    m_note->setText(tr("Looking for a good puzzle…"));
    m_job.watch(m_worker.run<Level>(job), [this](Level puzzle) { showPuzzle(std::move(puzzle)); });
    m_ticker.start();
}

void GenerateDialog::showPuzzle(Level puzzle)
{
    m_made = std::move(puzzle);
    m_ticker.stop();
    m_progress->setValue(m_progress->maximum());
    m_note->setText(tr("It takes %n move(s).", nullptr, m_made.par.value_or(0)) + u' '
                    + tr("It replaces the board, the rules and the hint."));
    showPreview(m_made, m_themeId, boardOf(m_made));
}

} // namespace qsnake
