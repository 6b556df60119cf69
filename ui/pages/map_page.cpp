#include "ui/pages/map_page.h"

#include "core/storage/built_in_levels.h"
#include "core/text.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/pages/finale.h"
#include "ui/pages/level_trail.h"
#include "ui/pages/page_art.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"
#include "ui/style/stars.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QSlider>

namespace qsnake {
namespace {

/// The built-in worlds that this pack is one of, if any.
std::vector<SharedPack> worldsWith(const QString &path)
{
    for (const std::vector<SharedPack> *worlds : {&campaignPacks(), &puzzlePacks()}) {
        if (std::ranges::count(*worlds, path, &PackFile::path) > 0)
            return *worlds;
    }
    return {};
}

/// That of the stretch's first level. A pack without any scenery goes through them all in turn.
TrailLandscape landscapeOfStretch(const PackFile &pack, int first, int index)
{
    const std::optional<Level> level = first <= pack.size() ? pack.read(first).level : std::nullopt;
    const QStringList &known = sceneryIds();
    return {.scenery = level && known.contains(level->scenery)
                           ? level->scenery
                           : known.at((known.indexOf("meadow"_L1) + index) % known.size()),
            .shape = index,
            .isSideView = level && hasGravity(*level)};
}

} // namespace

MapPage::MapPage(Session &session, QWidget *parent)
    : Page({}, parent)
    , m_session(session)
    , m_profile(session.profile())
    , m_trail(new LevelTrail)
    , m_slider(new QSlider(Qt::Horizontal))
    , m_stars(new StarCount)
    , m_wins(new Label({}, TextStyle::Strong))
    , m_earlier(new IconButton(ButtonIcon::Back, tr("Earlier levels")))
    , m_later(new IconButton(ButtonIcon::Forward, tr("Later levels")))
    , m_picture(new PictureBox({104, 78}))
    , m_name(new Label({}, TextStyle::Heading))
    , m_about(new Label({}, TextStyle::Small))
    , m_figures(new Label({}, TextStyle::Small))
    , m_play(new Button(tr("Play"), Button::Kind::Primary))
{
    m_slider->setAccessibleName(tr("Place in the pack"));
    for (QWidget *widget : std::initializer_list<QWidget *>{m_slider, m_wins, m_stars})
        addToHeader(widget);

    // The card lies over the trail, but is no part of its group of choices.
    auto *bottom = new QHBoxLayout;
    bottom->setContentsMargins(6, 0, 6, 8);
    bottom->setSpacing(4);
    bottom->addStretch();
    bottom->addWidget(m_earlier);
    bottom->addWidget(makeCard());
    bottom->addWidget(m_later);
    bottom->addStretch();
    auto *layers = new QGridLayout;
    layers->addWidget(m_trail, 0, 0, 2, 1);
    layers->addLayout(bottom, 1, 0);
    layers->setRowStretch(0, 1);
    body().setContentsMargins({});
    body().addLayout(layers);
    m_trail->lower();
    setFocusProxy(m_trail);
    colorFocusRings();

    connect(m_trail, &LevelTrail::chosen, this, &MapPage::showChosenLevel);
    connect(m_trail, &LevelTrail::confirmed, this, &MapPage::play);
    connect(m_trail, &LevelTrail::endPassed, this, [this](int step) {
        if (m_shown + step >= 0 && m_shown + step < std::ssize(m_stretches))
            showStretch(m_shown + step, step > 0 ? 0 : LevelTrail::mostStops);
    });
    connect(m_play, &Button::clicked, this, &MapPage::play);
    for (Button *button : {m_earlier, m_later})
        button->setFocusPolicy(Qt::TabFocus); // a click leaves the arrows choosing levels
    connect(m_earlier, &Button::clicked, this, [this] { turnTo(m_shown - 1); });
    connect(m_later, &Button::clicked, this, [this] { turnTo(m_shown + 1); });
    connect(m_slider, &QSlider::valueChanged, this, &MapPage::turnTo);
    connect(&m_profile.progress(), &ProgressTracker::changed, this, [this] {
        if (isVisible())
            showStops();
    });
    connect(&m_profile.levels(), &LevelIndex::levelRead, this, [this](const QString &path) {
        if (isVisible() && path == stretch().pack->pathOf(stretch().first + stretch().count - 1))
            showStops(); // long before all of a long pack is read
    });
    connect(&m_profile, &Profile::settingsChanged, this, [this] {
        if (isVisible())
            showStretch(m_shown, m_trail->current());
    });
}

bool MapPage::hasJustFinishedPack(Session &session)
{
    const GameStatus status = session.status();
    if (!status.plan.pack || status.record || session.model().game().outcome() != Outcome::Won)
        return false;
    const std::optional<Tally> tally = session.profile().progress().tally({status.plan.pack});
    return tally && tally->won == tally->levels;
}

void MapPage::showCampaign()
{
    const std::vector<SharedPack> &worlds = campaignPacks();
    const SharedPack played = m_session.plan().pack;
    const bool isAmongThem =
        played && std::ranges::count(worlds, played->path, &PackFile::path) > 0;
    showPack(isAmongThem ? played->path : m_profile.progress().leftOffAmong(worlds).pack->path);
}

void MapPage::showPack(const QString &path)
{
    constexpr int stopsInLongPack = 10;
    m_isPlaying = false;
    const SharedPack shown = m_profile.levels().pack(path);
    const int number = m_profile.progress().leftOffIn(*shown);
    const std::vector<SharedPack> worlds = worldsWith(path);
    m_stretches.clear();
    int index = 0;
    for (int world = 0; const SharedPack &pack : worlds.empty() ? std::vector{shown} : worlds) {
        world += worlds.empty() ? 0 : 1;
        const int size = std::max(1, pack->size());
        const int each = size > LevelTrail::mostStops ? stopsInLongPack : size;
        for (int first = 1; first <= size; first += each) {
            if (pack->path == shown->path && first <= number)
                index = static_cast<int>(m_stretches.size());
            m_stretches.push_back({pack, world, first, std::min(each, pack->size() - first + 1)});
        }
    }
    showStretch(index, number - m_stretches.at(index).first);
}

void MapPage::celebrate()
{
    const SharedPack pack = stretch().pack;
    const auto next = std::ranges::find(m_stretches, stretch().world + 1, &Stretch::world);
    const bool isWorld = stretch().world > 0;
    const bool leadsOn = isWorld && next != m_stretches.end();
    m_finale = new Finale(isWorld ? tr("World complete!") : tr("Pack complete!"), shownName(*pack),
                          m_profile.progress().tally({pack}).value_or(Tally()),
                          leadsOn ? tr("Next World") : tr("Hooray!"), m_profile.settings(), *this);
    const auto dismiss = [this] {
        m_trail->setFocus();
        m_finale->hide();
    };
    connect(m_finale, &Finale::rejected, this, dismiss);
    connect(
        m_finale, &Finale::accepted, this,
        [this, dismiss, onward = leadsOn ? static_cast<int>(next - m_stretches.begin()) : m_shown] {
            dismiss();
            turnTo(onward);
        });
    m_finale->show();
    m_finale->setFocus();
}

void MapPage::changeEvent(QEvent *event)
{
    Page::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        colorFocusRings();
}

void MapPage::showEvent(QShowEvent *event)
{
    if (event->spontaneous()) // the window was only minimized
        return;
    if (const SharedPack played = m_session.plan().pack;
        std::exchange(m_isPlaying, false) && played)
        showPack(played->path);
    else
        showStretch(m_shown, m_trail->current());
}

void MapPage::hideEvent(QHideEvent *event)
{
    if (m_finale && !event->spontaneous()) {
        m_finale->hide();
        m_finale->deleteLater();
    }
}

void MapPage::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_PageUp:
        return turnTo(m_shown - 1);
    case Qt::Key_PageDown:
        return turnTo(m_shown + 1);
    case Qt::Key_Home:
        return turnTo(0);
    case Qt::Key_End:
        return turnTo(static_cast<int>(m_stretches.size()) - 1);
    default:
        Page::keyPressEvent(event);
    }
}

QWidget *MapPage::makeCard()
{
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addStretch();
    for (Label *label : {m_name, m_about, m_figures}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        words->addWidget(label);
    }
    words->addStretch();
    m_name->setElided(true);
    m_about->setWordWrap(true);
    m_figures->setElided(true);
    m_figures->setForegroundRole(QPalette::WindowText);

    auto *card = new Card;
    card->setDesignSize({620, 102});
    auto *layout = new QHBoxLayout(card);
    layout->setContentsMargins(8, 7, 8, 10);
    layout->setSpacing(10);
    m_picture->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    layout->addWidget(m_picture);
    layout->addLayout(words, 1);
    layout->addWidget(m_play);
    return card;
}

/// A scenery is as light or as dark as a card is.
void MapPage::colorFocusRings()
{
    for (QWidget *widget : std::initializer_list<QWidget *>{m_trail, m_earlier, m_later})
        setSurfaceColors(*widget, colors().backdrop, colors().onCard, colors().quietOnCard);
}

int MapPage::chosenNumber() const
{
    return stretch().first + m_trail->current();
}

bool MapPage::isChosenUnderWay() const
{
    const GameStatus status = m_session.status();
    return m_session.model().isUnderWay() && status.countsForProgress()
           && status.plan.mode.isClassic()
           && status.plan.path == stretch().pack->pathOf(chosenNumber());
}

void MapPage::showStretch(int index, int stop)
{
    m_shown = index;
    const auto &[pack, world, first, count] = stretch();
    const QString name = excerpt(shownName(*pack), 200);
    setTitle(world > 0 ? tr("World %L1 · %2").arg(world).arg(name) : name);
    m_trail->setLandscape(m_profile.settings(), landscapeOfStretch(*pack, first, index));
    showStops();
    m_trail->setCurrent(std::clamp(stop, 0, std::max(0, count - 1)));
    showChosenLevel();

    const auto last = static_cast<int>(m_stretches.size()) - 1;
    for (const auto &[button, leadsOn] :
         {std::pair(m_earlier, index > 0), {m_later, index < last}}) {
        if (button->hasFocus() && !leadsOn)
            m_trail->setFocus();
        button->setEnabled(leadsOn);
        button->setVisible(last > 0);
    }
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, last);
    m_slider->setValue(index);
    m_slider->setMinimumWidth(scaled(*this, 150));
    m_slider->setVisible(world == 0 && last > 3);
}

/// Shows another stretch, at its first level that is not won.
void MapPage::turnTo(int index)
{
    if (index == m_shown || index < 0 || index >= std::ssize(m_stretches))
        return;
    showStretch(index, 0);
    m_trail->setCurrent(m_trail->wonInRow() % stretch().count);
    showChosenLevel();
}

void MapPage::showStops()
{
    const auto &[pack, world, first, count] = stretch();
    ProgressTracker &progress = m_profile.progress();
    const LevelIndex::Summaries &summaries = m_profile.levels().summariesIn(pack->path);
    std::vector<TrailStop> stops;
    for (int number = first; number < first + count; ++number) {
        TrailStop &stop = stops.emplace_back(TrailStop{.number = number});
        if (number > std::ssize(summaries) || !summaries[number - 1])
            continue; // it is still being read
        const LevelSummary &level = *summaries[number - 1];
        const std::optional<LevelRecord> record = progress.current().recordOf(level.key);
        stop.name = level.name;
        stop.isBroken = level.isBroken();
        stop.isWon = record.has_value();
        if (level.par)
            stop.stars = record.value_or(LevelRecord()).stars(level.par);
    }
    m_trail->setStops(stops);

    const std::optional<Tally> tally = progress.tally({pack});
    m_stars->setVisible(tally && tally->starsToBeHad > 0);
    m_wins->setVisible(tally && tally->starsToBeHad == 0);
    if (tally) {
        m_stars->setCount(tally->stars, tally->starsToBeHad);
        m_wins->setText(tallyText(*tally));
    }
}

void MapPage::showChosenLevel()
{
    constexpr int longestAbout = 110;
    const PackFile &pack = *stretch().pack;
    const LevelReading reading = pack.size() > 0 ? pack.read(chosenNumber()) : LevelReading();
    const LevelSummary level = summarizeLevel(reading);
    m_picture->setPicture(reading.level ? levelPicture(m_profile.settings(), *reading.level)
                                        : PicturePainter());
    m_name->setText(level.isReadable() ? level.name : tr("Broken"));
    m_play->setText(isChosenUnderWay() ? tr("Continue") : tr("Play"));
    m_play->setEnabled(reading.isPlayable());
    const QString about =
        pack.size() == 0 ? pack.errorText()
        : !reading.isPlayable()
            ? describeErrors(reading.problems, QFileInfo(pack.path).fileName()).section(u'\n', 0, 0)
        : level.comment.isEmpty() ? level.goal.section(u'\n', 0, 0)
                                  : level.comment;
    m_about->setText(wrappable(excerpt(about, longestAbout), 30));
    m_about->setToolTip(about.size() > longestAbout ? literalToolTip(about) : QString());

    QStringList figures;
    if (level.par && reading.isPlayable())
        figures << tr("Three stars in %Ln move(s)", nullptr, *level.par);
    if (const std::optional<LevelRecord> record =
            m_profile.progress().current().recordOf(level.key);
        record && record->moves > 0)
        figures << tr("Your best: %L1").arg(record->moves);
    m_figures->setText(figures.join(u" · "));
    m_figures->setHidden(figures.isEmpty());
}

void MapPage::play()
{
    if (!m_play->isEnabled())
        return;
    if (isChosenUnderWay()) {
        m_isPlaying = true;
        emit continueRequested();
        return;
    }
    // From the file, which the editor may have changed since the map was drawn.
    Result<GamePlan> plan = GamePlan::ofFile(stretch().pack->pathOf(chosenNumber()));
    if (!plan) {
        showError(this, tr("Cannot Play This Level"), plan.error().message);
        return;
    }
    m_isPlaying = true;
    m_session.playAlone(std::move(*plan));
}

} // namespace qsnake
