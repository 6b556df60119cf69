#include "ui/play/replay_panel.h"

#include "core/text.h"
#include "ui/board/game_view.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/play/meal_slider.h"
#include "ui/play/panel_parts.h"

#include <QBoxLayout>
#include <QMenu>

namespace qsnake {
namespace {

void addPill(QLayout &row, QAction *action, const QString &text = {},
             PillButton::Weight weight = PillButton::Weight::Secondary)
{
    auto *button = new PillButton(weight);
    row.addWidget(button);
    action->setIconText(text);
    button->setAction(action);
}

} // namespace

ReplayPanel::ReplayPanel(ReplayModel *model, const Profile &profile, QWidget *parent)
    : BoardPanel(*model, profile, parent)
    , m_model(model)
    , m_menu(new QMenu(tr("&Replay"), this))
    , m_slider(new MealSlider(model->timeline()))
    , m_time(plainLabel())
    , m_speed(plainLabel())
{
    model->setParent(this);
    m_slider->setTheme(view().theme());
    m_speed->setAlignment(Qt::AlignCenter);
    m_speed->setMinimumWidth(
        fontMetrics().horizontalAdvance(tr("%1×").arg(QLocale().toString(0.25))) + 4);
    m_time->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    m_time->setMinimumWidth(
        2 * fontMetrics().horizontalAdvance(durationText(model->timeline().end()) + u" /"_s));

    auto *timeRow = new QHBoxLayout;
    timeRow->addWidget(m_slider, 1);
    timeRow->addWidget(m_time);

    auto *bar = new QWidget(this);
    auto *rows = new QVBoxLayout(bar);
    rows->setContentsMargins(18, 0, 18, 10);
    rows->addLayout(timeRow);
    auto *buttonRow = new QHBoxLayout;
    rows->addLayout(buttonRow);
    addTransport(buttonRow);
    layout()->addWidget(bar);
    setMinimumWidth(std::max(minimumWidth(), bar->minimumSizeHint().width()));
    showState();

    connect(m_slider, &MealSlider::sought, model, &ReplayModel::seek);
    connect(&view(), &BoardView::themeChanged, this,
            [this] { m_slider->setTheme(view().theme()); });
    connect(model, &ReplayModel::advanced, this, &ReplayPanel::showTime);
    connect(model, &ReplayModel::gameReplaced, this, &ReplayPanel::showState);
    connect(model, &ReplayModel::phaseChanged, this, &ReplayPanel::showState);
    connect(model, &ReplayModel::speedChanged, this, &ReplayPanel::showState);
}

void ReplayPanel::addTransport(QBoxLayout *row)
{
    const auto skip = [this](Millis span) {
        return [this, span] { m_model->seek(m_model->time() + span); };
    };
    row->setSpacing(5);

    m_play = m_menu->addAction({}, Qt::Key_Space, m_model, &ReplayModel::togglePause);
    m_play->setAutoRepeat(false);
    addPill(*row, m_play, {}, PillButton::Weight::Primary);
    addPill(*row,
            m_menu->addAction(tr("Step &Back"), Qt::Key_Left, m_model, &ReplayModel::stepBack),
            u"◀"_s);
    addPill(
        *row,
        m_menu->addAction(tr("Step &Forward"), Qt::Key_Right, m_model, &ReplayModel::stepForward),
        u"▶"_s);
    m_menu->addAction(tr("Five Seconds Bac&k"), Qt::Key_PageUp, this, skip(-5s));
    m_menu->addAction(tr("Five Seconds &On"), Qt::Key_PageDown, this, skip(5s));
    m_menu->addAction(tr("Go to the St&art"), Qt::Key_Home, this, skip(-m_model->timeline().end()));
    m_menu->addAction(tr("Go to the &End"), Qt::Key_End, this, skip(m_model->timeline().end()));

    m_menu->addSeparator();
    row->addSpacing(8);
    addPill(*row, m_menu->addAction(tr("S&lower"), Qt::Key_Down, this, [this] { changeSpeed(-1); }),
            u"−"_s);
    row->addWidget(m_speed);
    addPill(*row, m_menu->addAction(tr("&Quicker"), Qt::Key_Up, this, [this] { changeSpeed(1); }),
            u"+"_s);

    m_menu->addSeparator();
    row->addStretch();
    addLeavingActions(*row);
}

void ReplayPanel::addLeavingActions(QLayout &row)
{
    m_takeOver = m_menu->addAction(tr("&Take Over from Here"), Qt::Key_T, this,
                                   &ReplayPanel::takeOverRequested);
    addPill(row, m_takeOver, tr("Take over from here"));

    QAction *race =
        m_menu->addAction(tr("&Race This Game"), Qt::Key_R, this, &ReplayPanel::raceRequested);
    race->setEnabled(m_model->game().snakes().size() == 1);
    addPill(row, race, tr("Race"));

    m_menu->addAction(tr("&Save Replay…"), Qt::CTRL | Qt::Key_S, this, &ReplayPanel::saveRequested);
    addPill(
        row,
        m_menu->addAction(tr("&Close Replay"), Qt::Key_Escape, this, &ReplayPanel::closeRequested),
        tr("Close"));
}

void ReplayPanel::changeSpeed(int steps)
{
    const auto &speeds = ReplayModel::speeds;
    const auto current = std::ranges::find(speeds, m_model->speed()) - speeds.begin();
    m_model->setSpeed(speeds.at(std::clamp<std::ptrdiff_t>(current + steps, 0, speeds.size() - 1)));
}

void ReplayPanel::showTime()
{
    m_slider->showTime(m_model->time());
    m_time->setText(
        tr("%1 / %2").arg(durationText(m_model->time()), durationText(m_model->timeline().end())));
}

void ReplayPanel::showState()
{
    m_play->setText(m_model->phase() == Phase::Playing ? tr("&Pause") : tr("&Play"));
    m_play->setIconText(withoutMnemonic(m_play->text()));
    m_takeOver->setEnabled(!m_model->game().isOver());
    m_speed->setText(tr("%1×").arg(QLocale().toString(m_model->speed())));
    showTime();
}

} // namespace qsnake
