#include "tests/support/Fight.h"

#include <stdexcept>

namespace kostka::test {

Fight::Fight(combat::Rules rules, QList<combat::Creature> bestiary)
    : table{.fight = {.rules = rules}}
    , m_bestiary(std::move(bestiary))
{}

Result<> Fight::tryTo(const QString& line)
{
    return parseRequest(line, context())
        .and_then(
            [this](const combat::Request& request) { return after(table, std::get<combat::TableCommand>(request)); })
        .and_then([this](const combat::Table& next) {
            m_earlierLines = table.fight.log.size();
            table = next;
            return table.fight.validate();
        });
}

void Fight::run(const QString& lines)
{
    for (const QString& line : lines.split(u';')) {
        if (const auto done = tryTo(line); !done)
            throw std::runtime_error((line + ": " + done.error().message()).toStdString());
    }
}

QString Fight::next(int turns)
{
    QStringList names;
    for (int turn = 0; turn < turns; ++turn) {
        run("next");
        names << acting();
    }
    return names.join(u' ');
}

const combat::Combatant& Fight::operator[](const QString& name) const
{
    const auto found = std::ranges::find(encounter().combatants, name, &combat::Combatant::name);
    if (found == encounter().combatants.end())
        throw std::runtime_error("nobody is called " + name.toStdString());
    return *found;
}

QString Fight::acting() const
{
    return encounter().acting ? encounter().nameOf(*encounter().acting) : QString();
}

QString Fight::order() const
{
    return encounter().namesOf(encounter().order());
}

QString Fight::effectsOn(const QString& name) const
{
    QStringList names;
    for (const combat::Effect& effect : encounter().effectsOn((*this)[name].id))
        names << effect.name;
    return names.join(", ");
}

QString Fight::prompts() const
{
    QStringList all;
    for (const combat::Prompt& prompt : encounter().prompts) {
        const QString kind = combat::reminderCodec().write(prompt.kind).toString();
        all << kind + u' ' + encounter().nameOf(prompt.combatant) +
                   (prompt.number == 0 ? QString() : QString(" %1").arg(prompt.number));
    }
    return all.join(", ");
}

QString Fight::lastLines() const
{
    QStringList lines;
    for (qsizetype i = m_earlierLines; i < encounter().log.size(); ++i)
        lines << encounter().log[i].fullText().toString();
    return lines.join(u'\n');
}

void Fight::answer(const QString& label)
{
    for (const combat::PromptAnswer& each : answersTo(encounter(), encounter().prompts.value(0))) {
        if (each.label.toString() == label) {
            m_earlierLines = encounter().log.size();
            table = after(table, each.command).value();
            return;
        }
    }
    throw std::runtime_error("no answer is called " + label.toStdString());
}

} // namespace kostka::test
