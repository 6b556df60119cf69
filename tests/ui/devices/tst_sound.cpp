#include "core/model/beats.h"
#include "tests/support/boards.h"
#include "tests/support/gravity_boards.h"
#include "tests/support/manual_clock.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "ui/devices/sdl.h"
#include "ui/devices/sound_player.h"

#include <QApplication>
#include <QDir>
#include <QTest>

#ifdef QSNAKE_SDL
#include <SDL.h>
#endif

#include <csignal>

using namespace qsnake;

namespace {

using Samples = std::vector<float>;

Samples renderToEnd(Mixer &mixer, int bufferSize = 1024)
{
    Samples all;
    for (Samples buffer(bufferSize); mixer.isBusy();) {
        mixer.render(buffer);
        all.insert(all.end(), buffer.begin(), buffer.end());
    }
    return all;
}

/// Without the silence before and after.
Samples trimmed(Samples samples)
{
    while (!samples.empty() && samples.back() == 0)
        samples.pop_back();
    samples.erase(samples.begin(), std::ranges::find_if(samples, [](float s) { return s != 0; }));
    return samples;
}

Samples samplesOf(Sound sound)
{
    Mixer mixer;
    mixer.play(sound);
    return renderToEnd(mixer);
}

float peakOf(std::span<const float> samples)
{
    float peak = 0;
    for (const float sample : samples)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

/// A click is a sharp bend in the wave.
float sharpestBendOf(Samples samples)
{
    samples.insert(samples.begin(), 2, 0);
    samples.insert(samples.end(), 2, 0);
    float sharpest = 0;
    for (std::size_t i = 2; i < samples.size(); ++i)
        sharpest = std::max(sharpest, std::abs(samples[i] - 2 * samples[i - 1] + samples[i - 2]));
    return sharpest;
}

/// A game whose sound SDL's disk driver writes to a file.
struct Studio
{
    explicit Studio(const GameSetup &setup)
        : model(setup, std::unique_ptr<Clock>(clock))
    {
        recordTo("sound.raw");
        player->setVolume(100);
    }

    void recordTo(const QString &name)
    {
        file = scratch.path(name);
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(file));
    }

    void move() { clock->pass(model.game().nextDue() - model.time()); }

    /// Empty unless the player lets go of the device by itself.
    Samples recording()
    {
        if (!QTest::qWaitFor([this] { return !player->holdsDevice(); }, 60'000))
            return {};
        player.reset();
        const QByteArray bytes = contentsOf(file);
        Samples samples(bytes.size() / sizeof(float));
        std::copy_n(bytes.data(), samples.size() * sizeof(float),
                    reinterpret_cast<char *>(samples.data()));
        return trimmed(samples);
    }

    Scratch scratch;
    QString file;
    ManualClock *clock = new ManualClock;
    GameModel model;
    std::optional<SoundPlayer> player{std::in_place, model};
};

/// The drawn rows of six cells, above three of floor.
Level soundLevel(const QString &rows, const QString &keys = {})
{
    return drawnLevel(rows + " ...... ...... ......", keys);
}

GameSetup threeMeals()
{
    return {soundLevel("o>fff.")};
}

} // namespace

#define SKIP_WITHOUT_SOUND()                                                                       \
    if (!SoundPlayer::isAvailable())                                                               \
    QSKIP("Built without SDL")

class TestSound : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        qputenv("SDL_AUDIODRIVER", "disk");
#ifndef Q_OS_WIN // where SDL 2.26 would take this value for the file's name
        qputenv("SDL_DISKAUDIODELAY", "1");
#endif
    }

    void soundsAreShortCleanAndDistinct()
    {
        std::vector<Samples> heard;
        for (const Sound sound : allSounds()) {
            const Samples samples = trimmed(samplesOf(sound));
            QCOMPARE_LT(std::ssize(samples), Mixer::sampleRate * 3 / 2);
            QCOMPARE_GT(peakOf(samples), 0.25F);
            QCOMPARE_LT(peakOf(samples), 0.7F);
            QCOMPARE_LT(sharpestBendOf(samples), 0.06F);
            QVERIFY(std::ranges::find(heard, samples) == heard.end());
            heard.push_back(samples);
        }
    }

    void bufferSizeChangesNothing()
    {
        Mixer mixer;
        mixer.play(Sound::Boost);
        QVERIFY(trimmed(renderToEnd(mixer, 37)) == trimmed(samplesOf(Sound::Boost)));
    }

    void overlappingSoundsMix()
    {
        Mixer mixer;
        mixer.play(Sound::Crash);
        mixer.play(Sound::Meal);
        const Samples mix = renderToEnd(mixer);
        const Samples crash = samplesOf(Sound::Crash);
        const Samples meal = samplesOf(Sound::Meal);
        for (std::size_t i = 0; i < meal.size(); ++i)
            QVERIFY(std::abs(std::atanh(mix[i]) - std::atanh(crash[i]) - std::atanh(meal[i]))
                    < 1e-5);
    }

    void allSoundsAtOnceDoNotClip()
    {
        Mixer mixer;
        for (const Sound sound : allSounds())
            mixer.play(sound);
        QCOMPARE_LT(peakOf(renderToEnd(mixer)), 0.99F);
    }

    void twinsPlayOnce()
    {
        Mixer mixer;
        for (const double level : {0.25, 1.0, 0.5})
            mixer.play(Sound::Meal, level);
        mixer.playNext(Sound::Meal);
        QVERIFY(renderToEnd(mixer) == samplesOf(Sound::Meal));
    }

    void mutingFadesOut()
    {
        Mixer mixer;
        mixer.play(Sound::Defeat);
        Samples samples(1000);
        mixer.render(samples);
        QCOMPARE_GT(std::abs(samples.back()), 0.1F);
        mixer.setGain(0);
        const Samples rest = trimmed(renderToEnd(mixer));
        QCOMPARE_LT(std::ssize(rest), Mixer::sampleRate / 40);
        samples.insert(samples.end(), rest.begin(), rest.end());
        QCOMPARE_LT(sharpestBendOf(samples), 0.02F);
    }

    void aFallIsHeardAsItEnds_data()
    {
        QTest::addColumn<QString>("drawing");
        QTest::addColumn<Sound>("sound");
        QTest::addColumn<bool>("isCutShort");

        const QString top = "X... .1.. .#.. .... .... .... ";
        QTest::newRow("landing") << top + "####" << Sound::Landing << false;
        QTest::newRow("spike") << top + "##*#" << Sound::Ouch << false;
        QTest::newRow("water") << top + "##.#" << Sound::Splash << false;
        QTest::newRow("undone") << top + "####" << Sound::Meal << true;
    }
    void aFallIsHeardAsItEnds()
    {
        SKIP_WITHOUT_SOUND();
        QFETCH(QString, drawing);
        QFETCH(Sound, sound);
        QFETCH(bool, isCutShort);

        Game game = gravityGame(gravityLevel(drawing));
        Studio studio(game.setup());
        {
            const auto held = holdUpOpening();
            studio.player->playSample(); // marks the moment of the move
            studio.model.steer(0, Direction::Right);
            if (isCutShort)
                studio.model.puzzle()->undo();
            studio.model.pause();
        }
        Events events;
        game.makeMove({0, Direction::Right}, events);
        Mixer expected;
        expected.play(Sound::Meal);
        if (!isCutShort)
            expected.play(sound, 1, beatsOf(events).back().begin);
        QVERIFY(beatsOf(events).back().begin > 300ms);
        QVERIFY(studio.recording() == trimmed(renderToEnd(expected)));
    }

    void aMoveIsHeard_data()
    {
        QTest::addColumn<QString>("drawing");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("rivals");
        QTest::addColumn<Sound>("first");
        QTest::addColumn<double>("level");
        QTest::addColumn<std::optional<Sound>>("ending");

        const std::optional<Sound> none;
        const QString rivalEats = "o>.... o>f...";
        QTest::newRow("meal") << "o>f..." << QString() << 0 << Sound::Meal << 1.0 << none;
        QTest::newRow("boost") << "o>s..." << QString() << 0 << Sound::Boost << 1.0 << none;
        QTest::newRow("reversal") << ".o>r.." << QString() << 0 << Sound::Reversal << 1.0 << none;
        QTest::newRow("crash") << "o>#..." << QString() << 0 << Sound::Crash << 1.0 << none;
        QTest::newRow("win") << "o>f..." << QString("goal: 1") << 0 << Sound::Meal << 1.0
                             << std::optional(Sound::Win);
        QTest::newRow("rival eats") << rivalEats << QString() << 1 << Sound::Meal << 0.25 << none;
        QTest::newRow("rival wins") << rivalEats << QString("goal: 1") << 1 << Sound::Meal << 0.25
                                    << std::optional(Sound::Defeat);
        QTest::newRow("rival crashes") << "o>.... o>#... .#...." << QString() << 1 << Sound::Crash
                                       << 0.25 << std::optional(Sound::Win);
    }

    void aMoveIsHeard()
    {
        SKIP_WITHOUT_SOUND();
        QFETCH(QString, drawing);
        QFETCH(QString, keys);
        QFETCH(int, rivals);
        QFETCH(Sound, first);
        QFETCH(double, level);
        QFETCH(std::optional<Sound>, ending);

        Studio studio({.level = soundLevel(drawing, keys), .rivals = rivals});
        {
            const auto held = holdUpOpening();
            studio.model.togglePause();
            studio.move();
            studio.model.pause();
        }
        Mixer expected;
        expected.play(first, level);
        if (ending)
            expected.playNext(*ending);
        QVERIFY(studio.recording() == trimmed(renderToEnd(expected)));
    }

    void fanfareFollowsTheCrash()
    {
        SKIP_WITHOUT_SOUND();
        Studio studio({soundLevel("o>#...")});
        {
            const auto held = holdUpOpening();
            studio.model.togglePause();
            studio.move();
            studio.player->playFanfare();
        }
        const Samples heard = studio.recording();
        const Samples crash = trimmed(samplesOf(Sound::Crash));
        const Samples fanfare = trimmed(samplesOf(Sound::Fanfare));
        QCOMPARE_GE(heard.size(), crash.size() + fanfare.size());
        QVERIFY(std::equal(crash.begin(), crash.end(), heard.begin()));
        QVERIFY(std::equal(fanfare.rbegin(), fanfare.rend(), heard.rbegin()));
    }

    void sampleHasTheVolume()
    {
        SKIP_WITHOUT_SOUND();
        Studio studio(threeMeals());
        studio.player->setVolume(50);
        studio.player->playSample();
        QCOMPARE(peakOf(studio.recording()), peakOf(samplesOf(Sound::Meal)) / 4);
    }

    void holdsTheDeviceOnlyInPlay()
    {
        Studio studio(threeMeals());
        QVERIFY(!studio.player->holdsDevice());
        studio.model.togglePause();
        QCOMPARE(studio.player->holdsDevice(), SoundPlayer::isAvailable());
        studio.model.pause();
        QVERIFY(!studio.player->holdsDevice());
        studio.model.togglePause();
        studio.player->setVolume(0);
        QVERIFY(!studio.player->holdsDevice());
        studio.player->setVolume(10);
        QCOMPARE(studio.player->holdsDevice(), SoundPlayer::isAvailable());
        studio.model.newGame(threeMeals());
        QVERIFY(!studio.player->holdsDevice());
    }

    void muteOpensNothing()
    {
        Studio studio(threeMeals());
        studio.player->setVolume(0);
        studio.model.togglePause();
        studio.move();
        studio.player->playSample();
        studio.player->playFanfare();
        studio.player.reset();
        QVERIFY(!QFile::exists(studio.file));
    }

    void aFailedOpenWaitsForTheNextStart()
    {
        SKIP_WITHOUT_SOUND();
        Studio studio(threeMeals());
        studio.recordTo("missing/sound.raw");
        studio.model.togglePause();
        studio.move();
        QTRY_VERIFY(!studio.player->holdsDevice());

        QVERIFY(QDir().mkpath(studio.scratch.path("missing")));
        studio.move();
        QVERIFY(!studio.player->holdsDevice());

        studio.model.pause();
        studio.model.togglePause();
        studio.clock->pass(300ms);
        studio.move();
        studio.model.pause();
        QCOMPARE(studio.model.game().snakes().front().eaten, 3);
        QVERIFY(studio.recording() == trimmed(samplesOf(Sound::Meal)));
    }

#ifdef QSNAKE_SDL
    void leavesSignalsAloneAndNothingRunning()
    {
        Studio studio(threeMeals());
        const auto onInterrupt = std::signal(SIGINT, SIG_DFL); // SDL would replace only this
        const auto onTerminate = std::signal(SIGTERM, SIG_DFL);
        studio.model.togglePause();
        QTRY_VERIFY(QFile::exists(studio.file));
        QVERIFY(std::signal(SIGINT, onInterrupt) == SIG_DFL);
        QVERIFY(std::signal(SIGTERM, onTerminate) == SIG_DFL);

        studio.model.pause();
        const auto running = [] {
            const std::lock_guard lock(sdl::subsystemMutex());
            return CALL_SDL(SDL_WasInit, SDL_INIT_EVERYTHING);
        };
        QTRY_COMPARE(running(), 0U);
    }
#endif

    void aLostDeviceIsOpenedAgain()
    {
        SKIP_WITHOUT_SOUND();
        SKIP_WITHOUT_POSIX();
        Studio studio(threeMeals());
        {
            const FullDisk fullDisk(1); // to SDL, a failed write is a device that has gone
            studio.model.togglePause();
            QTRY_COMPARE(QFileInfo(studio.file).size(), 1);
            QTest::qWait(100);
        }
        studio.recordTo("again.raw");
        studio.move();
        studio.model.pause();
        QVERIFY(studio.recording() == trimmed(samplesOf(Sound::Meal)));
    }

private:
    /// While this lives, opening the device blocks. The game has to go on regardless.
    static std::unique_lock<std::mutex> holdUpOpening()
    {
#ifdef QSNAKE_SDL
        return std::unique_lock(sdl::subsystemMutex());
#else
        return {};
#endif
    }
};

QSNAKE_TEST(TestSound, QApplication)
#include "tst_sound.moc"
