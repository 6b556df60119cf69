#include "ui/pages/home_page.h"

#include "core/formats/fingerprint.h"
#include "core/storage/built_in_levels.h"
#include "core/text.h"
#include "ui/common/plain_text.h"
#include "ui/input/key_map.h"
#include "ui/pages/home_art.h"
#include "ui/style/card.h"
#include "ui/style/scale.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QTimer>

namespace qsnake {
namespace {

struct HomeCard
{
    Destination destination;
    const char *name;
    const char *line;
    void (*paint)(QPainter &, QSize, const Settings &);
};

constexpr std::array homeCards{
    HomeCard{Destination::Campaign, QT_TRANSLATE_NOOP("qsnake::HomePage", "Campaign"), "",
             paintCampaignPicture},
    HomeCard{Destination::Puzzles, QT_TRANSLATE_NOOP("qsnake::HomePage", "Puzzles"), "",
             paintPuzzlesPicture},
    HomeCard{Destination::Daily, QT_TRANSLATE_NOOP("qsnake::HomePage", "Daily"), "",
             paintDailyPicture},
    HomeCard{Destination::Modes, QT_TRANSLATE_NOOP("qsnake::HomePage", "Modes"),
             QT_TRANSLATE_NOOP("qsnake::HomePage", "Eight ways to play"), paintModesPicture},
    HomeCard{Destination::Match, QT_TRANSLATE_NOOP("qsnake::HomePage", "Match"),
             QT_TRANSLATE_NOOP("qsnake::HomePage", "Friends, rivals"), paintMatchPicture},
    HomeCard{Destination::Make, QT_TRANSLATE_NOOP("qsnake::HomePage", "Make"),
             QT_TRANSLATE_NOOP("qsnake::HomePage", "Your own levels"), paintMakePicture},
};

PicturePainter pictureFor(const Profile &profile, decltype(HomeCard::paint) paint)
{
    return [&profile, paint](QPainter &painter, QSize size) {
        paint(painter, size, profile.settings());
    };
}

} // namespace

HomePage::HomePage(Session &session, QWidget *parent)
    : Page({}, parent)
    , m_session(session)
    , m_field(new PictureBox({560, 170}))
    , m_play(new Button({}, Button::Kind::Primary))
    , m_newGame(new Button(tr("New Game")))
    , m_puzzle(new Button(tr("Back to the Puzzle")))
    , m_hint(new Label)
    , m_best(new Label)
{
    hideHeader();
    setAccessibleName(tr("Home"));
    body().setSpacing(2);
    body().addWidget(makeField(), 21); // first, so that Tab goes from Play to the cards
    body().addLayout(makeCards(), 19);
    body().insertLayout(0, makeTopLine());
    setFocusProxy(m_play);
    m_play->setFocus();
    showPlayButtons(); // before any layout, which would load a font for those that stay hidden
    const auto showField = [this] {
        m_field->setPicture(pictureFor(m_session.profile(), paintHomeField));
    };
    showField();

    connect(&session.profile(), &Profile::settingsChanged, this, showField);
    connect(m_play, &Button::clicked, this, [this] {
        setBrowsing(false);
        if (hasGameToContinue())
            emit continueRequested();
        else
            playClassic();
    });
    connect(m_puzzle, &Button::clicked, this, &HomePage::continuePuzzle);
    connect(m_newGame, &Button::clicked, this, &HomePage::playClassic);
    connect(&session.profile(), &Profile::settingsChanged, this, &HomePage::showDetails);
    connect(&session.profile().progress(), &ProgressTracker::changed, this,
            &HomePage::showProgress);
}

bool HomePage::hasGameToContinue() const
{
    const GameModel &model = m_session.model();
    const GameStatus status = m_session.status();
    const Match &match = status.plan.match;
    return (model.isUnderWay() && !model.isPuzzle())
           || (match.snakes() > 1 && std::ranges::max(status.rounds) > 0
               && !match.isDecided(status.rounds));
}

bool HomePage::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusIn)
        setBrowsing(true);
    return false;
}

void HomePage::showEvent(QShowEvent * /*event*/)
{
    m_leftPuzzle.reset(); // it may have been solved since
    showPlayButtons();
    m_needsDetails = true;
}

void HomePage::paintEvent(QPaintEvent * /*event*/)
{
    if (std::exchange(m_needsDetails, false))
        QTimer::singleShot(0, this, &HomePage::showDetails);
}

void HomePage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape) {
        m_play->setFocus();
        setBrowsing(false);
        return;
    }
    const std::optional<Command> command =
        KeyMap(m_session.profile().settings().keys, 1, false).commandFor(*event);
    const auto *steer = command ? std::get_if<command::Steer>(&*command) : nullptr;
    const auto *turn = command ? std::get_if<command::Turn>(&*command) : nullptr;
    if ((!steer && !turn) || m_isBrowsing || hasGameToContinue()) {
        Page::keyPressEvent(event);
        return;
    }
    playClassic();
    GameModel &model = m_session.model();
    const Direction heading = model.game().snakes().front().heading;
    model.steer(0, steer ? steer->direction : (turn->toTheLeft ? leftOf : rightOf)(heading));
}

QLayout *HomePage::makeTopLine()
{
    auto *records = new IconButton(ButtonIcon::Records, tr("Records"));
    auto *settings = new IconButton(ButtonIcon::Settings, tr("Settings"));
    lead(*records, Destination::Records);
    lead(*settings, Destination::Settings);
    auto *line = new QHBoxLayout;
    line->setContentsMargins(8, 0, 0, 4);
    line->setSpacing(2);
    line->addWidget(new Label(u"qsnake"_s, TextStyle::Logo), 1);
    line->addWidget(records);
    line->addWidget(settings);
    return line;
}

QWidget *HomePage::makeField()
{
    m_play->setDesignHeight(66);
    m_newGame->installEventFilter(this);
    m_puzzle->installEventFilter(this);
    m_puzzle->setFocusPolicy(Qt::TabFocus);
    m_hint->setElided(true);
    auto *buttons = new QVBoxLayout;
    buttons->setSpacing(2);
    buttons->addStretch();
    buttons->addWidget(m_play);
    for (Label *label : {m_hint, m_best}) {
        label->setAlignment(Qt::AlignCenter);
        buttons->addWidget(label);
    }
    buttons->addWidget(m_newGame, 0, Qt::AlignHCenter);
    buttons->addWidget(m_puzzle, 0, Qt::AlignHCenter);
    buttons->addStretch();
    auto *across = new QHBoxLayout(m_field);
    across->setContentsMargins(0, 0, 18, 0);
    across->addStretch(64);
    across->addLayout(buttons, 36);

    auto *frame = new Card;
    auto *inFrame = new QVBoxLayout(frame);
    inFrame->setContentsMargins(7, 7, 7, 10);
    inFrame->addWidget(m_field);
    auto *inset =
        new QWidget; // lines the frame up with the cards, which keep room for a focus ring
    auto *inInset = new QVBoxLayout(inset);
    inInset->setContentsMargins(4, 0, 4, 4);
    inInset->addWidget(frame);
    return inset;
}

QLayout *HomePage::makeCards()
{
    auto *grid = new QGridLayout;
    grid->setSpacing(2);
    for (int place = 0; const HomeCard &entry : homeCards) {
        auto *card = new CardButton(tr(entry.name), Qt::Horizontal);
        card->setLine(tr(entry.line));
        lead(*card, entry.destination);
        m_cards.insert(entry.destination, card);
        grid->addWidget(card, place / 3, place % 3);
        ++place;
    }
    return grid;
}

void HomePage::lead(Button &button, Destination destination)
{
    button.setFocusPolicy(Qt::TabFocus); // after a click, an arrow still starts a game
    button.installEventFilter(this);
    connect(&button, &Button::clicked, this,
            [this, destination] { emit destinationChosen(destination); });
}

GamePlan HomePage::classicPlan() const
{
    return GamePlan::ofPreset(m_session.profile().settings().preset);
}

void HomePage::playClassic()
{
    m_play->setFocus();
    setBrowsing(false);
    m_session.playAlone(classicPlan());
}

void HomePage::setBrowsing(bool isBrowsing)
{
    m_isBrowsing = isBrowsing;
    showPlayButtons();
}

void HomePage::showDetails()
{
    if (!isVisible())
        return;
    for (const HomeCard &entry : homeCards)
        m_cards[entry.destination]->setPicture(pictureFor(m_session.profile(), entry.paint));
    showProgress();
    showBest();
    findLeftPuzzle();
}

void HomePage::showPlayButtons()
{
    const bool continues = hasGameToContinue();
    m_play->setText(continues ? tr("Continue") : tr("Play"));
    m_hint->setText(continues      ? shownName(m_session.model().game().level())
                    : m_isBrowsing ? QString()
                                   : tr("or just press an arrow"));
    m_best->setVisible(!continues);
    m_newGame->setVisible(continues);

    const bool offersPuzzle = !continues && (isInPuzzle() || m_leftPuzzle);
    if (!offersPuzzle && m_puzzle->hasFocus())
        m_play->setFocus();
    m_puzzle->setVisible(offersPuzzle);
    if (offersPuzzle) {
        const QString name = excerpt(
            shownName(isInPuzzle() ? m_session.model().game().level() : m_leftPuzzle->level));
        m_puzzle->setToolTip(literalToolTip(name));
        m_puzzle->setAccessibleDescription(name);
    }
}

void HomePage::showProgress()
{
    if (!isVisible())
        return;
    Profile &profile = m_session.profile();
    ProgressTracker &progress = profile.progress();
    for (const auto &[destination, packs] : {std::pair(Destination::Campaign, &campaignPacks()),
                                             {Destination::Puzzles, &puzzlePacks()}}) {
        if (const std::optional<Tally> tally = progress.tally(*packs))
            m_cards[destination]->setLine(
                tr("%L1 of %L2").arg(tally->stars).arg(tally->starsToBeHad), true);
    }
    const int streak = progress.current().streak(today());
    m_cards[Destination::Daily]->setLine(streak > 0 ? tr("%n-day streak", nullptr, streak)
                                                    : tr("New each day"));
}

void HomePage::showBest()
{
    Profile &profile = m_session.profile();
    const Result<GameSetup> setup = classicPlan().setup(profile.settings().rules, 1);
    if (!setup)
        return;
    const auto best = std::make_shared<QString>();
    m_bestJob.watch(
        profile.games().readBest(*setup),
        [best](const GameResult &result) { *best = tr("Best %L1").arg(result.score); },
        [this, best] { m_best->setText(*best); });
}

void HomePage::findLeftPuzzle()
{
    m_leftPuzzleJob.watch(
        m_session.profile().games().readLastLeftPuzzle(), [this](const SavedGame &left) {
            GamePlan saved = GameStatus::fromSaved(left.resume, left.game.game().setup()).plan;
            saved.path = m_session.profile().folders().relocated(saved.path);
            m_leftPuzzle = saved.reloaded().value_or(saved);
            if (levelKey(m_leftPuzzle->level) != levelKey(saved.level)) // it has been edited since
                m_leftPuzzle.reset();
            showPlayButtons();
        });
}

void HomePage::continuePuzzle()
{
    if (isInPuzzle())
        emit continueRequested();
    else if (m_leftPuzzle)
        m_session.playAlone(*m_leftPuzzle);
}

bool HomePage::isInPuzzle() const
{
    return m_session.model().isUnderWay() && m_session.model().isPuzzle();
}

} // namespace qsnake
