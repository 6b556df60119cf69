#include "app/command_line.h"
#include "app/commands.h"
#include "app/output_file.h"
#include "app/progress_line.h"
#include "core/formats/level_writer.h"
#include "core/puzzles/puzzle_generator.h"
#include "core/storage/pack_file.h"
#include "core/text.h"

#include <QFileInfo>

namespace qsnake {
namespace {

/// Each puzzle has the seed after that of the one before.
LevelPack generatedPack(const QString &name, PuzzleOrder order, int count)
{
    LevelPack pack{.name = name};
    ProgressLine progress;
    for (int number = 1; number <= count; ++number, ++order.seed) {
        int shown = -1;
        const std::optional<Level> level = generatePuzzle(order, [&](int percent) {
            if (std::exchange(shown, percent) != percent)
                progress.show(Text::tr("Puzzle %1 of %2: %3%").arg(number).arg(count).arg(percent));
            return true;
        });
        pack.levels.push_back({writeLevel(*level)});
    }
    progress.clear();
    return pack;
}

} // namespace

ExitStatus runGenerate()
{
    const QCommandLineOption gravity(u"gravity"_s, Text::tr("Makes puzzles with gravity."));
    const QCommandLineOption grade(
        u"grade"_s,
        Text::tr("How hard they are: %1. The default is medium.").arg(keywordList<PuzzleGrade>()),
        Text::tr("NAME"), keyword(PuzzleGrade::Medium));
    const QCommandLineOption count(u"count"_s, Text::tr("Makes N puzzles. The default is 1."),
                                   u"N"_s);
    QCommandLineOption seed = CommandLine::seedOption();
    seed.setDescription(Text::tr("The number that decides the first puzzle. Each further one takes "
                                 "the next. The default is 1."));
    CommandLine line({u"generate"_s, Text::tr("OUT.snakepack"),
                      Text::tr("Makes new puzzles, and writes them as a pack."), 1, 1},
                     {gravity, grade, seed, count, Output::forceOption()});
    if (const auto status = line.parse())
        return *status;

    const Output output{.path = CommandLine::filePath(line.operands().front()),
                        .isForced = line.isSet(Output::forceOption())};
    if (!output.path.endsWith(packSuffix, Qt::CaseInsensitive))
        line.complain(Text::tr("OUT has to end in .snakepack, not “%1”.").arg(output.path));
    const std::optional<PuzzleGrade> chosenGrade = fromKeyword<PuzzleGrade>(line.value(grade));
    if (!chosenGrade) {
        line.complain(Text::tr("There is no grade “%1”. The grades are: %2.")
                          .arg(line.value(grade), keywordList<PuzzleGrade>()));
    }
    const std::uint64_t firstSeed = line.seed().value_or(1);
    const auto puzzles = static_cast<int>(line.number(count, 1, limits::maxPackLevels).value_or(1));
    if (const auto status = line.error())
        return *status;

    const QString advice = Text::tr("To replace it, give --force.");
    if (const std::optional<Error> refusal = output.refusalInAdvance(advice))
        return badFile(refusal->message);
    const Result<QByteArray> bytes =
        writePack(generatedPack(QFileInfo(output.path).completeBaseName(),
                                {firstSeed, *chosenGrade, line.isSet(gravity)}, puzzles));
    return bytes ? output.write(*bytes, advice) : badFile(bytes.error().message);
}

} // namespace qsnake
