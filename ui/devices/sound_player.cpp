#include "ui/devices/sound_player.h"

#include "core/model/beats.h"
#include "core/overloaded.h"
#include "ui/devices/sdl.h"

namespace qsnake {
namespace {

constexpr double rivalLevel = 0.25;

Sound soundOfMeal(const event::Ate &meal, const Events &events)
{
    if (!infoOf(meal.food.kind).isMeal)
        return Sound::BonusTaken;
    if (infoOf(meal.food.kind).shrinks)
        return Sound::Shrink;
    if (infoOf(meal.food.kind).boosts)
        return Sound::Boost;
    const bool reversed = std::ranges::any_of(events, [&](const Event &event) {
        const auto *reversal = std::get_if<event::Reversed>(&event);
        return reversal && reversal->snake == meal.snake;
    });
    return reversed ? Sound::Reversal : Sound::Meal;
}

std::optional<Sound> soundOfBeat(const Beat &beat, const Game &game)
{
    switch (beat.kind) {
    case Beat::Kind::Step:
    case Beat::Kind::Fall:
        break;
    case Beat::Kind::Push:
        return Sound::Push;
    case Beat::Kind::Portal:
        return Sound::Portal;
    case Beat::Kind::Blocked:
        return Sound::PortalFails;
    case Beat::Kind::Leave:
        return Sound::Leaving;
    case Beat::Kind::Land:
        return Sound::Landing;
    case Beat::Kind::Sink:
        return Sound::Splash;
    case Beat::Kind::Die:
        const CrashCause cause = game.snakes()[beat.body].crash->cause;
        return cause == CrashCause::Fall    ? Sound::Splash
               : cause == CrashCause::Spike ? Sound::Ouch
                                            : Sound::Fall;
    }
    return std::nullopt;
}

} // namespace

SoundPlayer::SoundPlayer(const GameModel &model, QObject *parent)
    : QObject(parent)
    , m_model(model)
{
    connect(&model, &GameModel::advanced, this, &SoundPlayer::playEvents);
    connect(&model, &GameModel::phaseChanged, this, &SoundPlayer::followPhase);
    connect(&model, &GameModel::gameReplaced, this, &SoundPlayer::cutSettlingShort);
    connect(&m_output, &AudioOutput::openFailed, this, &SoundPlayer::giveUp);
    connect(&m_output, &AudioOutput::mixerFinished, this, &SoundPlayer::updateDevice);
}

bool SoundPlayer::isAvailable()
{
    return sdl::builtIn;
}

void SoundPlayer::setVolume(int percent)
{
    m_volume = std::clamp(percent, 0, 100);
    const double share = m_volume / 100.0;
    m_mixer.setGain(share * share); // to the ear, a slider's steps are then about equal
    updateDevice();
}

void SoundPlayer::playSample()
{
    m_deviceFailed = false;
    if (isAudible())
        m_mixer.play(Sound::Meal);
    updateDevice();
}

void SoundPlayer::playFanfare()
{
    if (isAudible())
        m_mixer.playNext(Sound::Fanfare);
    updateDevice();
}

void SoundPlayer::playEvents(const Events &events)
{
    if (!isAudible())
        return;
    const Game &game = m_model.game();
    if (game.gravity())
        playBeats(events);
    const auto isPlayer = [&](int snake) { return game.gravity() || snake < game.setup().players; };
    const auto levelOf = [&](int snake) { return isPlayer(snake) ? 1 : rivalLevel; };

    bool playerCrashed = false;
    const Overloaded hear{
        [](const event::Moved &) {},
        [&](const event::Ate &meal) {
            m_mixer.play(soundOfMeal(meal, events), levelOf(meal.snake));
        },
        [](const event::Reversed &) {}, // the sound of its meal is enough
        [&](const event::Crashed &crash) {
            if (!game.gravity())
                m_mixer.play(Sound::Crash, levelOf(crash.snake));
            playerCrashed = playerCrashed || isPlayer(crash.snake);
        },
        [&](const event::FoodAppeared &appeared) {
            if (!infoOf(appeared.food.kind).isMeal)
                m_mixer.play(Sound::BonusAppears);
        },
        [](const event::FoodVanished &) {},
        [&](const event::WallRose &) { m_mixer.play(Sound::WallRises); },
        [&](const event::Bumped &bump) {
            if (bump.isNew)
                m_mixer.play(Sound::Bump, levelOf(bump.snake));
        },
        [](const event::ComebackPlaced &) {},
        // These four, and a death under gravity, are heard as beats.
        [](const event::BodyShifted &) {},
        [](const event::PortalBlocked &) {},
        [](const event::SnakeLeft &) {},
        [](const event::CrateGone &) {},
        [&](const event::CameBack &back) { m_mixer.play(Sound::Split, levelOf(back.snake)); },
        [&](const event::Split &) { m_mixer.play(Sound::Split); },
        [&](const event::Countdown &) { m_mixer.play(Sound::Tick); },
        [](const event::Shrank &) {}, // the sound of its meal is enough
        [&](const event::KeyTaken &) { m_mixer.play(Sound::Key); },
        [&](const event::CratePushed &push) {
            m_mixer.play(push.sinks ? Sound::Fall : Sound::Push);
        },
        [&](const event::FloorFell &) { m_mixer.play(Sound::Fall, rivalLevel); },
        [&](const event::DoorsMoved &doors) {
            m_mixer.play(doors.areOpen ? Sound::DoorOpens : Sound::DoorShuts);
        },
        [&](const event::ExitsChanged &exits) {
            m_mixer.play(exits.areOpen ? Sound::ExitOpens : Sound::DoorShuts);
        },
    };
    for (const Event &event : events)
        std::visit(hear, event);
    if (game.outcome() == Outcome::Won)
        m_mixer.playNext(Sound::Win);
    else if (game.isOver() && !playerCrashed)
        m_mixer.playNext(Sound::Defeat);
    updateDevice();
}

void SoundPlayer::playBeats(const Events &events)
{
    m_mixer.dropWaiting();
    for (const Beat &beat : beatsOf(events)) {
        const double level =
            beat.kind == Beat::Kind::Land ? std::min(0.4 + 0.15 * beat.depth, 1.0) : 1;
        if (const std::optional<Sound> sound = soundOfBeat(beat, m_model.game()))
            m_mixer.play(*sound, level, m_reducedMotion ? 0ms : beat.begin);
    }
}

/// A fall that is undone never lands.
void SoundPlayer::cutSettlingShort()
{
    if (!m_model.game().gravity())
        return;
    m_mixer.dropWaiting();
    updateDevice();
}

void SoundPlayer::followPhase(Phase phase)
{
    if (phase == Phase::Playing)
        m_deviceFailed = false;
    updateDevice();
}

void SoundPlayer::giveUp()
{
    m_deviceFailed = true;
    m_mixer.clear();
    updateDevice();
}

bool SoundPlayer::isAudible() const
{
    return isAvailable() && m_volume > 0 && !m_deviceFailed;
}

void SoundPlayer::updateDevice()
{
    if (m_mixer.isBusy())
        m_output.revive();
    m_output.setOpen(m_mixer.isBusy() || (isAudible() && m_model.phase() == Phase::Playing));
}

} // namespace qsnake
