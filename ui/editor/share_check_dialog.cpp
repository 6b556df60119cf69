#include "ui/editor/share_check_dialog.h"

#include "core/text.h"
#include "ui/common/plain_text.h"
#include "ui/editor/verdict/marks.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace qsnake {
namespace {

namespace share_column {
constexpr int name = 0;
constexpr int result = 1;
constexpr int par = 2;
constexpr int grade = 3;
} // namespace share_column

constexpr int reasonRole = Qt::UserRole;

bool isAboutPar(const Problem &problem)
{
    return problem.code == ProblemCode::ParTooLow || problem.code == ProblemCode::ParNeedsSeed;
}

Mark resultMark(PlayReport::Result result)
{
    if (result == PlayReport::Result::Unknown)
        return Mark::Warning;
    return result == PlayReport::Result::Winnable ? Mark::Good : Mark::Error;
}

} // namespace

ShareCheckDialog::ShareCheckDialog(const LevelPack &pack, QWidget *parent)
    : QDialog(parent)
    , m_summary(boldLabel({}))
    , m_table(new QTreeWidget)
    , m_reason(plainLabel())
    , m_advice(hintLabel())
    , m_progress(new QProgressBar)
    , m_stop(new QPushButton(tr("&Stop")))
    , m_goTo(new QPushButton(tr("Go to Level")))
    , m_share(new QPushButton)
{
    setWindowTitle(tr("Check Before Sharing"));
    createTable(pack.size());
    m_summary->setWordWrap(true);
    m_reason->setWordWrap(true);
    m_reason->setAlignment(Qt::AlignLeading | Qt::AlignTop);
    m_reason->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_advice->setWordWrap(true);
    m_advice->hide();
    m_progress->setRange(0, pack.size());
    m_progress->setFormat(u"%v / %m"_s);
    m_progress->setAccessibleName(tr("Levels checked"));

    auto *top = new QHBoxLayout;
    top->addWidget(m_summary, 1);
    top->addWidget(m_progress, 1);
    top->addWidget(m_stop);
    auto *column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(m_table, 1);
    column->addWidget(m_reason);
    column->addWidget(m_advice);
    column->addWidget(createButtons());
    m_goTo->setDefault(true);
    resize(QSize(38, 24) * fontMetrics().height());

    m_job.watch(
        m_worker.run<Finding>([pack](QPromise<Finding> &promise) { checkPack(pack, promise); }),
        [this](const Finding &finding) { showFinding(finding); }, [this] { finish(); });
    showState();
    showReason();
    m_table->setFocus();
}

void ShareCheckDialog::advise(const QString &text)
{
    if (!m_advice->text().contains(text))
        m_advice->setText((m_advice->text() + u'\n' + text).trimmed());
    m_advice->show();
}

void ShareCheckDialog::done(int result)
{
    m_job.cancel();
    QDialog::done(result);
}

/// Reads every level first, so that the table has its names and errors long before the last is
/// played.
void ShareCheckDialog::checkPack(const LevelPack &pack, QPromise<Finding> &promise)
{
    const std::function keepGoing = [&promise] { return !promise.isCanceled(); };
    for (const bool plays : {false, true}) {
        for (int index = 0; index < pack.size() && keepGoing(); ++index) {
            const LevelReading reading = pack.levels[index].read(index + 1);
            if (plays && !reading.isPlayable())
                continue;
            const std::optional<Level> &level = reading.level;
            promise.addResult(
                Finding{index, level ? level->name : QString(), level ? level->par : std::nullopt,
                        level && !level->notes.isEmpty(), errorsAmong(reading.problems),
                        plays ? checkByPlay(*level, keepGoing) : std::nullopt});
        }
    }
}

void ShareCheckDialog::createTable(int levels)
{
    m_table->setAccessibleName(tr("Levels"));
    m_table->setHeaderLabels({tr("Level"), tr("Can it be won?"), tr("Par"), tr("Difficulty")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->setAlternatingRowColors(true);
    const int em = fontMetrics().height();
    QHeaderView *header = m_table->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(share_column::name, QHeaderView::Stretch);
    header->resizeSection(share_column::result, 11 * em);
    header->resizeSection(share_column::par, 6 * em);
    header->resizeSection(share_column::grade, 6 * em);

    QList<QTreeWidgetItem *> rows;
    for (int number = 1; number <= levels; ++number) {
        rows << new QTreeWidgetItem({QString::number(number), tr("Not checked")});
        rows.back()->setSizeHint(share_column::name, {0, em * 8 / 5});
    }
    m_table->addTopLevelItems(rows);
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &ShareCheckDialog::showReason);
    connect(m_table, &QTreeWidget::itemDoubleClicked, this, &ShareCheckDialog::goToLevel);
}

QWidget *ShareCheckDialog::createButtons()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_goTo, QDialogButtonBox::ActionRole);
    buttons->addButton(m_share, QDialogButtonBox::ActionRole); // AcceptRole would be the default
    m_share->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_share, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_goTo, &QPushButton::clicked, this, &ShareCheckDialog::goToLevel);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_job.cancel();
        finish();
    });
    return buttons;
}

void ShareCheckDialog::showFinding(const Finding &finding)
{
    QTreeWidgetItem &row = *m_table->topLevelItem(finding.index);
    const auto setMark = [this, &row](int column, Mark mark) {
        row.setIcon(column, markPixmap(mark, fontMetrics().height(), devicePixelRatioF()));
    };
    const QString number = QString::number(finding.index + 1);
    const bool isNamed = !finding.name.isEmpty() && finding.name != number;
    row.setText(share_column::name, isNamed ? u"%1. %2"_s.arg(number, excerpt(finding.name, 100))
                                            : Text::tr("Level %L1").arg(finding.index + 1));
    if (finding.hasNotes)
        advise(tr("Your notes are sent too, and can be read in the editor."));
    row.setText(share_column::par, finding.par ? QLocale().toString(*finding.par) : u"–"_s);
    const std::optional<PlayReport> &played = finding.played;
    if (!played && finding.errors.empty())
        return;

    row.setText(share_column::result, played ? played->resultText() : tr("Cannot be played"));
    setMark(share_column::result, played ? resultMark(played->result) : Mark::Error);
    row.setText(share_column::grade, played && played->grade ? gradeName(*played->grade) : u"–"_s);
    const Problems &problems = played ? played->problems : finding.errors;
    if (const auto aboutPar = std::ranges::find_if(problems, isAboutPar);
        aboutPar != problems.end())
        setMark(share_column::par,
                aboutPar->severity() == Severity::Error ? Mark::Error : Mark::Warning);

    ++m_checked;
    if (!problems.empty() || played->result != PlayReport::Result::Winnable) {
        ++m_bad;
        m_firstBad = std::min(finding.index, m_firstBad.value_or(finding.index));
        const QString reason = problems.empty() ? played->resultText() : problems.front().message;
        row.setData(share_column::name, reasonRole, reason);
        row.setData(share_column::name, Qt::AccessibleDescriptionRole, reason);
    }
    showState();
    showReason();
}

void ShareCheckDialog::showState()
{
    const int unchecked = m_table->topLevelItemCount() - m_checked;
    m_progress->setValue(m_checked);
    m_progress->setVisible(m_job.isRunning());
    m_stop->setVisible(m_job.isRunning());
    m_share->setText(m_bad + unchecked == 0 ? tr("Share") : tr("Share Anyway"));
    if (m_job.isRunning())
        m_summary->setText(tr("Playing each level…"));
    else if (m_bad > 0)
        m_summary->setText(tr("%n level(s) need(s) another look.", nullptr, m_bad));
    else if (unchecked > 0)
        m_summary->setText(tr("Stopped, with %n level(s) not checked.", nullptr, unchecked));
    else
        m_summary->setText(tr("Every level can be won."));
}

void ShareCheckDialog::showReason()
{
    const QTreeWidgetItem *row = m_table->selectedItems().value(0);
    m_reason->setText(row ? row->data(share_column::name, reasonRole).toString() : QString());
    m_goTo->setEnabled(row != nullptr);
}

void ShareCheckDialog::finish()
{
    m_table->setFocus();
    showState();
    if (m_firstBad && m_table->selectedItems().isEmpty()) {
        m_table->setCurrentItem(m_table->topLevelItem(*m_firstBad));
    } else if (!m_firstBad && m_checked == m_table->topLevelItemCount()) {
        m_share->setDefault(true);
        m_share->setFocus();
    }
}

void ShareCheckDialog::goToLevel()
{
    emit levelChosen(m_table->indexOfTopLevelItem(m_table->currentItem()));
    reject();
}

} // namespace qsnake
