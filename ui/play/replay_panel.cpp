#include "ui/play/replay_panel.h"

#include "core/storage/built_in_levels.h"
#include "core/text.h"
#include "ui/board/game_view.h"
#include "ui/common/game_words.h"
#include "ui/play/action_button.h"
#include "ui/play/meal_slider.h"
#include "ui/style/card.h"
#include "ui/style/scale.h"

#include <QBoxLayout>
#include <QMenu>

namespace qsnake {
namespace {

/// Every action has a key of its own, which a button with the focus would take.
ActionButton &addReplayButton(QBoxLayout &row, QAction *action, std::optional<ButtonIcon> icon = {})
{
    auto *button = new ActionButton(action);
    button->setFocusPolicy(Qt::NoFocus);
    if (icon)
        button->setPicture(*icon);
    row.addWidget(button);
    return *button;
}

} // namespace

ReplayPanel::ReplayPanel(ReplayModel *model, const Profile &profile, QWidget *parent)
    : BoardPanel(*model, profile, parent)
    , m_model(model)
    , m_menu(new QMenu(tr("&Replay"), this))
    , m_slider(new MealSlider(model->timeline()))
    , m_time(new Label({}, TextStyle::Small))
    , m_speed(new Label({}, TextStyle::Strong))
{
    model->setParent(this);
    setTitle(excerpt(shownName(model->game().level())));
    cornerButton().setFocusPolicy(Qt::NoFocus);
    m_slider->setTheme(view().theme());
    for (Label *label : {m_time, m_speed}) { // so that their changes move nothing
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setAlignment(Qt::AlignCenter);
    }

    auto *bar = new Card;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 3, 6, 5);
    row->setSpacing(0);
    addTransport(*row);
    addSpeed(*row);
    auto *below = new QHBoxLayout;
    below->setContentsMargins(10, 0, 10, 8);
    below->addWidget(bar);
    static_cast<QBoxLayout *>(layout())->addLayout(below);

    auto *leaving = new QWidget;
    addLeavingActions(*new QHBoxLayout(leaving));
    addToLine(leaving);
    showState();

    connect(&cornerButton(), &Button::clicked, this, &ReplayPanel::backRequested);
    connect(m_slider, &MealSlider::sought, model, &ReplayModel::seek);
    connect(&view(), &BoardView::themeChanged, this,
            [this] { m_slider->setTheme(view().theme()); });
    connect(model, &ReplayModel::advanced, this, &ReplayPanel::showTime);
    connect(model, &ReplayModel::advanced, this,
            [this] { m_model->setHeld(view().isSettling() && m_model->speed() <= 1); });
    connect(&view(), &GameView::settled, this, [this] { m_model->setHeld(false); });
    connect(model, &ReplayModel::gameReplaced, this, &ReplayPanel::showState);
    connect(model, &ReplayModel::phaseChanged, this, &ReplayPanel::showState);
    connect(model, &ReplayModel::speedChanged, this, &ReplayPanel::showState);
}

void ReplayPanel::addTransport(QBoxLayout &row)
{
    const auto skip = [this](Millis span) {
        return [this, span] { m_model->seek(m_model->time() + span); };
    };
    m_play = m_menu->addAction({}, Qt::Key_Space, m_model, &ReplayModel::togglePause);
    m_play->setAutoRepeat(false);
    addReplayButton(
        row, m_menu->addAction(tr("Step &Back"), Qt::Key_Left, m_model, &ReplayModel::stepBack),
        ButtonIcon::Back);
    m_playButton = &addReplayButton(row, m_play, ButtonIcon::Play);
    m_playButton->setLit(true);
    addReplayButton(
        row,
        m_menu->addAction(tr("Step &Forward"), Qt::Key_Right, m_model, &ReplayModel::stepForward),
        ButtonIcon::Forward);
    m_menu->addAction(tr("Five Seconds Bac&k"), Qt::Key_PageUp, this, skip(-5s));
    m_menu->addAction(tr("Five Seconds &On"), Qt::Key_PageDown, this, skip(5s));
    m_menu->addAction(tr("Go to the St&art"), Qt::Key_Home, this, skip(-m_model->timeline().end()));
    m_menu->addAction(tr("Go to the &End"), Qt::Key_End, this, skip(m_model->timeline().end()));
    row.addWidget(m_slider, 16);
    row.addWidget(m_time, 5);
}

void ReplayPanel::addSpeed(QBoxLayout &row)
{
    m_menu->addSeparator();
    addReplayButton(
        row, m_menu->addAction(tr("S&lower"), Qt::Key_Down, this, [this] { changeSpeed(-1); }),
        ButtonIcon::Minus);
    row.addWidget(m_speed, 3);
    addReplayButton(row,
                    m_menu->addAction(tr("&Quicker"), Qt::Key_Up, this, [this] { changeSpeed(1); }),
                    ButtonIcon::Plus);
}

void ReplayPanel::addLeavingActions(QBoxLayout &row)
{
    row.setContentsMargins({});
    row.setSpacing(0);
    m_menu->addSeparator();
    m_takeOver = m_menu->addAction(tr("&Take Over from Here"), Qt::Key_T, this,
                                   &ReplayPanel::takeOverRequested);
    m_takeOver->setIconText(tr("Take Over"));
    addReplayButton(row, m_takeOver);

    QAction *race =
        m_menu->addAction(tr("&Race This Game"), Qt::Key_R, this, &ReplayPanel::raceRequested);
    race->setIconText(tr("Race"));
    race->setEnabled(m_model->game().snakes().size() == 1);
    if (race->isEnabled())
        addReplayButton(row, race);

    m_menu->addAction(tr("&Save Replay…"), Qt::CTRL | Qt::Key_S, this, &ReplayPanel::saveRequested);
    m_menu->addAction(tr("&Close Replay"), Qt::Key_Escape, this, &ReplayPanel::backRequested)
        ->setAutoRepeat(false);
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
    const bool isPlaying = m_model->phase() == Phase::Playing;
    m_play->setText(isPlaying ? tr("&Pause") : tr("&Play"));
    m_playButton->setPicture(isPlaying ? ButtonIcon::Pause : ButtonIcon::Play);
    m_takeOver->setEnabled(!m_model->game().isOver());
    m_speed->setText(tr("%1×").arg(QLocale().toString(m_model->speed())));
    showTime();
}

} // namespace qsnake
