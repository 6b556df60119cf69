#include "core/formats/replay_json.h"
#include "core/random.h"
#include "core/storage/built_in_levels.h"
#include "tests/fuzz/checks.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

using namespace qsnake;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t *data, std::size_t size, std::size_t room);

namespace {

QJsonObject objectIn(const QByteArray &bytes)
{
    return QJsonDocument::fromJson(bytes).object();
}

/// Hours of play are slow and find nothing new. Years are refused unplayed, so they may pass.
bool takesLongToPlay(const QJsonObject &json)
{
    const Millis end(json[u"endMs"].toInteger());
    return end > 5min && end < std::chrono::years(1);
}

/// No mutation guesses a checksum. This gives a replay with no other fault the right one, and the
/// right end if the game is over sooner.
QByteArray withTrueEnding(QJsonObject json)
{
    const GameSetup setup{*readLevel(json.value(u"level").toString().toUtf8(), {}).level,
                          *parseRules(json.value(u"rules").toObject()),
                          json.value(u"seed").toString().toULongLong(),
                          json.value(u"players").toInt(), json.value(u"rivals").toInt()};
    Playback playback(setup, *parseRecording(json, setup.snakeCount()));
    playback.advanceTo(Millis::max());

    const QJsonObject truth = objectIn(*writeReplay(playback.played()));
    for (const QStringView key : {u"checksum", u"endMs", u"presses"})
        json[key] = truth[key];
    return QJsonDocument(json).toJson();
}

QString mutatedText(const QJsonValue &text)
{
    QByteArray bytes = text.toString().toUtf8();
    const qsizetype size = bytes.size();
    bytes.append(64, ' ');
    auto *data = reinterpret_cast<std::uint8_t *>(bytes.data());
    bytes.resize(static_cast<qsizetype>(LLVMFuzzerMutate(data, size, bytes.size())));
    return QString::fromUtf8(bytes);
}

void mutateOneValue(QJsonObject &json, Random &random)
{
    QJsonArray presses = json.value(u"presses").toArray();
    QJsonObject rules = json.value(u"rules").toObject();
    QJsonObject resume = json.value(u"resume").toObject();
    const int choice = random.below(resume.isEmpty() ? 4 : 6);
    if (choice == 0 && !presses.isEmpty()) {
        QJsonValueRef text = presses[random.below(static_cast<int>(presses.size()))];
        text = mutatedText(text);
        json[u"presses"] = presses;
    } else if (choice == 1 && !rules.isEmpty()) {
        QJsonValueRef rule = *(rules.begin() + random.below(static_cast<int>(rules.size())));
        rule = rule.isBool() ? QJsonValue(!rule.toBool()) : random.below(2 * 100);
        json[u"rules"] = rules;
    } else if (choice >= 4) {
        QJsonValueRef value = *(resume.begin() + random.below(static_cast<int>(resume.size())));
        value = value.isString() ? QJsonValue(mutatedText(value)) : random.below(2 * 4) - 1;
        json[u"resume"] = resume;
    } else {
        const QStringView key = choice == 2 ? u"seed" : u"level";
        json[key] = mutatedText(json.value(key));
    }
}

} // namespace

/// Most changes of bytes only break the JSON, so every other mutation stays inside one value.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t *data, std::size_t size,
                                               std::size_t room, unsigned seed)
{
    Random random(seed);
    if (QJsonObject json = objectIn(fuzzedBytes(data, size)); random.below(2) == 0) {
        mutateOneValue(json, random);
        const QByteArray bytes = QJsonDocument(json).toJson(QJsonDocument::Compact);
        if (static_cast<std::size_t>(bytes.size()) <= room)
            return std::ranges::copy(bytes, data).out - data;
    }
    return LLVMFuzzerMutate(data, size, room);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const QByteArray bytes = fuzzedBytes(data, size);
    const QJsonObject json = objectIn(bytes);
    if (takesLongToPlay(json))
        return -1;

    const std::optional<ReplaySummary> summary = readReplaySummary(bytes);
    require(!summary || !json.isEmpty(), "only JSON has a summary");
    require(!summary || shownName(*summary).isEmpty() == summary->levelName.isEmpty(),
            "a name can be shown");

    ReplayReading reading = readReplay(bytes);
    require(reading.game.has_value() != reading.problem.has_value(), "a game or a problem");
    if (reading.problem && reading.problem->code == ProblemCode::BadChecksum) {
        reading = readReplay(withTrueEnding(json));
        require(reading.game.has_value(), "a replay with its true ending is accepted");
    }
    if (reading.game) {
        exerciseResume(reading.resume, *reading.game);
        exerciseGame(*std::move(reading.game));
    }
    return 0;
}
