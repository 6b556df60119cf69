#include "core/formats/snakefall_text.h"

#include "core/board/level.h"
#include "core/text.h"

#include <QHash>
#include <QRegularExpression>

namespace qsnake {
namespace {

constexpr std::array<QStringView, 2> levelMagics{u"HyRr4JK1", u"3tFRIoTU"};

/// A pattern for the word, wherever a line's end and a mail's quote marks may have broken it.
QString brokenWord(QStringView word)
{
    return word.toString().split(QString(), Qt::SkipEmptyParts).join(uR"([\s>]*+)");
}

const QRegularExpression &levelMagicPattern()
{
    static const QRegularExpression pattern(brokenWord(levelMagics[0]) + u'|'
                                                + brokenWord(levelMagics[1]),
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

const QRegularExpression &replayMagicPattern()
{
    static const QRegularExpression pattern(brokenWord(u"nmGTi8PB"));
    return pattern;
}

QString withoutAnyBlanks(QStringView text)
{
    return text.toString().simplified().remove(u' ');
}

/// Undoes what browsers, web pages, mails and chats do to a link. Every line keeps its number.
QString unescapedLinks(QString text)
{
    static const QRegularExpression filler(uR"(^[> ]++|\p{Cf}|\\(?=[*&#]))"_s,
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression blank(uR"(\p{Z})"_s);
    // A link inside another link is encoded twice.
    static const QRegularExpression escape(
        uR"(%\s*+(?:2\s*+5\s*+){0,3}(2\s*+[\dA-F]|3\s*+[A-F]|0\s*+[9AD])|&\s*+)"_s
            + brokenWord(u"amp;"),
        QRegularExpression::CaseInsensitiveOption);
    text.remove(filler).replace(blank, u" "_s);

    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        const QChar meant = match.capturedLength(1) > 0
                                ? QChar(withoutAnyBlanks(match.capturedView(1)).toInt(nullptr, 16))
                                : QChar(u'&');
        plain += QStringView(text).sliced(copied, match.capturedStart() - copied);
        plain += meant.isSpace() ? QChar(u' ') : meant;
        plain += QString(match.capturedView().count(u'\n'), u'\n');
        copied = match.capturedEnd();
    }
    return plain.append(QStringView(text).sliced(copied));
}

/// Where the last of the matches ends that follow each other from `offset` on.
qsizetype endOfRepeats(const QRegularExpression &pattern, const QString &text, qsizetype offset)
{
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text, offset))
        offset = match.capturedEnd();
    return offset;
}

/// Follows a replay through its words, to tell them from those of a message round it.
class ReplayWords
{
public:
    /// Returns whether the word can go on with the replay.
    bool take(QStringView word)
    {
        return std::ranges::all_of(word, [this](QChar letter) { return takeLetter(letter); });
    }
    bool endsInMove() const { return m_next == Next::Any && m_isAfterMove; }

private:
    enum class Next : std::uint8_t { Any, RunCount, RunLetter };

    bool takeLetter(QChar letter)
    {
        if (m_next == Next::RunCount) {
            m_next = Next::RunLetter;
            return true;
        }
        m_next = letter == u'*' ? Next::RunCount : Next::Any;
        m_isAfterMove = QStringView(u"udlr").contains(letter);
        return m_isAfterMove || letter.isDigit() || letter == u'*' || letter == u'&';
    }

    Next m_next = Next::Any;
    bool m_isAfterMove = false;
};

/// `text` follows a replay's magic word. What touches that is the replay's, right or wrong. After a
/// blank it goes on only with words that consist of moves.
QString replayAtStartOf(const QString &text)
{
    static const QRegularExpression wordPattern(
        uR"(\G(\s*+)(&?+[\p{Latin}\d*]*+(?:['’]\p{Latin})?))"_s);
    ReplayWords words;
    QString replay;
    qsizetype kept = 0;
    for (const QRegularExpressionMatch &match : wordPattern.globalMatch(text)) {
        const QStringView whole = match.capturedView(2);
        const QStringView word = whole.left(whole.indexOf(u"**")); // the end of bold type
        const bool touches = match.capturedLength(1) == 0;
        if (word.isEmpty() || (word.startsWith(u'&') && !replay.isEmpty())
            || (!words.take(word) && !touches))
            break;
        replay += word;
        if (touches || word == u"&" || words.endsInMove())
            kept = replay.size();
        if (word.size() < whole.size())
            break;
    }
    return replay.first(kept);
}

/// `text` runs from the end of a level's magic word to the next one.
SnakefallLink linkAtStartOf(const QString &text)
{
    static const QRegularExpression object(uR"(\G\s*+[A-Za-z]\s*+[\d*][\s\d*]*+\?[^/]*+/)"_s);
    // The stump of an object, a shortened link's dots, or an object after something else.
    static const QRegularExpression remains(
        uR"(^(?:[sbf](?![A-Za-z])|…|\.\.\.|\s*+[sbf][\s\d*]*+(?:\z|\?))|\?\d[\s\d&*]*+/)"_s);
    const qsizetype mapEnd = text.indexOf(u'/');
    if (mapEnd < 0)
        return {.level = withoutAnyBlanks(text), .damage = SnakefallLink::Damage::CutShort};

    const qsizetype end = endOfRepeats(object, text, mapEnd + 1);
    SnakefallLink link{.level = withoutAnyBlanks(QStringView(text).first(end))};
    const QString rest = text.sliced(end);
    const QRegularExpressionMatch magic = replayMagicPattern().match(rest);
    if (rest.left(magic.capturedStart()).contains(remains))
        link.damage = SnakefallLink::Damage::CutShort;
    if (magic.hasMatch())
        link.replay = replayAtStartOf(rest.sliced(magic.capturedEnd()));
    else if (rest.startsWith(u"#r"))
        link.replay.emplace();
    return link;
}

} // namespace

std::vector<SnakefallLink> findSnakefallLinks(QStringView text)
{
    if (text.size() > limits::maxLevelBytes || !text.contains(levelMagicPattern()))
        return {};
    const QString plain = unescapedLinks(text.toString());
    std::vector<SnakefallLink> links;
    QHash<QString, std::size_t> known;
    qsizetype counted = 0;
    int line = 1;
    for (auto magics = levelMagicPattern().globalMatch(plain); magics.hasNext();) {
        const QRegularExpressionMatch magic = magics.next();
        const qsizetype begin = magic.capturedEnd();
        const qsizetype end = magics.hasNext() ? magics.peekNext().capturedStart() : plain.size();
        line += static_cast<int>(
            QStringView(plain).sliced(counted, magic.capturedStart() - counted).count(u'\n'));
        counted = magic.capturedStart();

        SnakefallLink link = linkAtStartOf(plain.sliced(begin, end - begin));
        link.line = line;
        if (std::ranges::count(levelMagics, withoutAnyBlanks(magic.capturedView())) == 0)
            link.damage = SnakefallLink::Damage::LetterCase;
        if (!known.contains(link.level)) {
            known.insert(link.level, links.size());
            links.push_back(std::move(link));
            continue;
        }
        SnakefallLink &first = links[known.value(link.level)];
        if (link.damage == SnakefallLink::Damage::None)
            first.damage = link.damage;
        if (link.replay && link.replay->size() > first.replay.value_or(QString()).size())
            first.replay = link.replay;
    }
    return links;
}

bool hasSnakefallReplay(QStringView text)
{
    return text.contains(replayMagicPattern());
}

std::optional<QString> withRunsExpanded(QStringView text, qsizetype most)
{
    constexpr QStringView counts =
        u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    constexpr int shortestRun = 4;
    QString expanded;
    while (!text.isEmpty() && expanded.size() <= most) {
        const bool isRun = text.front() == u'*';
        if (isRun && (text.size() < 3 || !counts.contains(text[1])))
            return std::nullopt;
        if (isRun)
            expanded += QString(shortestRun + counts.indexOf(text[1]), text[2]);
        else
            expanded += text.front();
        text = text.sliced(isRun ? 3 : 1);
    }
    return expanded;
}

} // namespace qsnake
