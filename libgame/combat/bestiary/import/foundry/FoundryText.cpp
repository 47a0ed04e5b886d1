#include "libgame/combat/bestiary/import/foundry/FoundryText.h"

#include "libgame/combat/bestiary/import/Wording.h"

#include <QRegularExpression>

namespace kostka::combat {
namespace {

QString firstMatch(const QString& text, const QRegularExpression& pattern)
{
    return pattern.match(text).captured(1);
}

/// "2d6[fire]" and "formula=2d6 type=fire average" both give "2d6 fire".
QString rollWords(QString arguments)
{
    static const QRegularExpression noise(
        R"([|#].*|\b(formula|type|ability|skill)=|\b\w+=\S+|\b(average|extended)\b|[\[\](){}"])");
    return arguments.replace(noise, " ").replace(u',', u' ').simplified();
}

/// Such as [[/damage 2d6 fire]].
QString wordsOfCommand(const QString& command, const QString& arguments, const FoundryContext& context)
{
    static const QRegularExpression difficulty(R"((?:dc=|\s)(\d+)\b)");
    static const QRegularExpression digits(R"(\d+)");

    QString words = rollWords(arguments);
    if (command == "lookup") {
        if (arguments.contains("save.dc"))
            return context.save.mid(3);
        return arguments.contains("@name") ? context.name : QString();
    }
    if (command == "/attack")
        return words.toInt() != 0 ? withSign(words.toInt()) + " to hit" : context.attack;
    if (command == "/damage")
        return words.isEmpty() ? context.damage : words;
    if (command == "/save" || command == "/check" || command == "/skill") {
        const QString number = firstMatch(u' ' + arguments, difficulty);
        return joinFilled(
            {number.isEmpty() ? context.save : "DC " + number, capitalised(words.remove(digits).trimmed())}, " ");
    }
    return command.startsWith(u'/') ? words : rollWords(command + u' ' + arguments);
}

/// Such as @Check[reflex|dc:20].
QString wordsOfLink(const QString& kind, const QString& target)
{
    static const QRegularExpression subject(R"(^(?:type:)?([^|]*))");
    static const QRegularExpression measure(R"((?:dc|distance):(\d+))");

    const QString what = firstMatch(target, subject);
    const QString number = firstMatch(target, measure);
    if (kind == "Damage")
        return rollWords(target);
    if (kind == "Check")
        return joinFilled(
            {number.isEmpty() ? number : "DC " + number, target.contains("basic") ? "basic" : "", capitalised(what)},
            " ");
    if (kind == "Template")
        return number + "-foot " + what;
    if (kind == "Localize" || kind == "Embed")
        return {};
    return kind.toLower() == "reference" ? target.section(u' ', 0, 0).section(u'=', -1) : target.section(u'.', -1);
}

} // namespace

QString foundryText(const QString& html, const FoundryContext& context)
{
    static const QRegularExpression tag(R"((?:\[\[(?<command>[^\s\[\]]+)(?<arguments>(?&inner))\]\])"
                                        R"(|[@&](?<kind>\w+)\[(?<target>(?&inner))\])(?:\{(?<label>[^{}]*)\})?)"
                                        R"((?(DEFINE)(?<inner>(?:[^\[\]]++|\[(?&inner)\])*+)))");
    static const QRegularExpression dice(R"(\dd\d)");

    const QString marked = withoutHtml(html);
    QString text;
    qsizetype done = 0;
    for (const auto& match : tag.globalMatch(marked)) {
        const QString label = match.captured(u"label");
        const QString words = match.hasCaptured(u"command")
                                  ? wordsOfCommand(match.captured(u"command"), match.captured(u"arguments"), context)
                                  : wordsOfLink(match.captured(u"kind"), match.captured(u"target"));

        // A label must not hide the dice.
        const bool hidesDice = words.contains(dice) && !label.contains(dice) && !words.contains("d20");
        text += marked.sliced(done, match.capturedStart() - done);
        text += label.isEmpty() ? words : label + (hidesDice ? " (" + words + u')' : QString());
        done = match.capturedEnd();
    }
    text = (text + marked.sliced(done)).trimmed();

    if (!context.attack.isEmpty() && !text.contains("to hit") && !text.contains("Attack Roll"))
        return joinFilled({joinFilled({context.attack, context.damage}), text}, "\n");
    return text;
}

Node systemOf(const Node& document)
{
    return document["system"].orElse(document["data"]);
}

} // namespace kostka::combat
