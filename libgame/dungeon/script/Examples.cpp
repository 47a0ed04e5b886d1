#include "libgame/dungeon/script/Examples.h"

namespace kostka::dungeon::script {
namespace {

struct Section
{
    Text comment;
    Text lines;
};

Section sectionOf(const Text& comment, const QStringList& lines)
{
    return {comment, Text::verbatim(lines.join(u'\n'))};
}

QString sourceOf(const std::vector<Section>& sections)
{
    QStringList parts;
    for (const Section& section : sections)
        parts << "# " + section.comment.toString() + u'\n' + section.lines.toString() + u'\n';
    return parts.join(u'\n');
}

std::vector<Section> sectionsForDialogues()
{
    return {
        sectionOf(translate("Dungeon", "Words"),
                  {R"(narrate "It is dark.")", R"(say "Halt!")", R"(say "Enter." as "Captain")"}),
        sectionOf(translate("Dungeon", "Answers"), {R"(answer "Why?" once)", R"(    say "Orders.")",
                                                    R"(answer "Here." if has "Apple")", "    go to gate"}),
        sectionOf(translate("Dungeon", "Giving and taking"),
                  {R"(give "Brass key")", R"(take 2 "Apple")", "take 5 money", "give 50 experience", R"(teach "Spark")",
                   "heal 2d6"}),
        sectionOf(translate("Dungeon", "Places"),
                  {R"(open "Gate")", R"(teleport to "Gate" facing north)", R"(travel to "Cellar")"}),
        sectionOf(translate("Dungeon", "Shops, books and the journal"),
                  {R"(open shop "Smithy")", R"(open book "Diary")", R"(journal "Ask Ida." in "The bell")",
                   R"(complete "The bell")"}),
        sectionOf(translate("Dungeon", "Pictures, sounds and companions"),
                  {R"(show picture "ghost")", "hide picture", R"(portrait "hermit")", R"(play sound "alarm")",
                   R"(if not with "Ida")", R"(    recruit "Ida")"}),
        sectionOf(translate("Dungeon", "More conditions"),
                  {R"(if has 5 money or knows "Spark")", "    open sector 12 north", "else if first time",
                   "    start a fight", "else if visited gate", "    end the game"}),
    };
}

std::vector<Section> sectionsForSpells()
{
    return {
        sectionOf(translate("Dungeon", "Targets: %1").arg(QString("self, ally, party, enemy, ahead")),
                  {"target enemy", "cost 4"}),
        sectionOf(translate("Dungeon", "Elements: %1").arg(QString("fire, water, earth, air, mind")),
                  {"damage 2d6 fire", "heal 3 to 8", "push back", "light for 50 rounds", R"(narrate "Sparks fly.")"}),
        sectionOf(translate("Dungeon", "Timed effects"),
                  {R"(effect "Ward" raises defence by 3 for 5 rounds)",
                   R"(effect "Daze" lowers attack by 2 for 1 round)", R"(effect "Rot" damages 2 earth for 3 rounds)",
                   R"(effect "Balm" heals 2 for 3 rounds)"}),
    };
}

} // namespace

Script newScript(ScriptKind kind)
{
    if (kind == ScriptKind::Spell) {
        return {.kind = kind,
                .name = translate("Dungeon", "New spell").toString(),
                .source = sourceOf({
                    sectionOf(translate("Dungeon", "The mana that it takes, and whom it reaches."),
                              {"cost 3", "target enemy"}),
                    sectionOf(translate("Dungeon", "What it does."), {"damage 2d6 fire"}),
                })};
    }

    const Text answers = Text::verbatim("answer \"%1\"\n    say \"%2\"\nanswer \"%3\"")
                             .arg(translate("Dungeon", "A friend."))
                             .arg(translate("Dungeon", "Then be welcome."))
                             .arg(translate("Dungeon", "Goodbye."));
    return {.kind = kind,
            .name = translate("Dungeon", "Stranger").toString(),
            .source = sourceOf({
                {translate("Dungeon", "The speaker is the script's name."),
                 Text::verbatim("say \"%1\"").arg(translate("Dungeon", "Who goes there?"))},
                {translate("Dungeon", "What follows an answer is indented under it."), answers},
            })};
}

QString cheatSheet(ScriptKind kind)
{
    std::vector<Section> sections = kind == ScriptKind::Dialogue ? sectionsForDialogues() : sectionsForSpells();
    sections.push_back(sectionOf(translate("Dungeon", "Variables and flags"),
                                 {"set trust to 3", "add 1 to trust", "subtract 1 from trust",
                                  R"(narrate "Trust: {trust}")", "set flag 7", R"(clear flag "bell rung")"}));
    sections.push_back(sectionOf(translate("Dungeon", "Conditions and jumps"),
                                 {"if flag 7 and not chance 30%", "    stop", "else if trust is at least 3",
                                  "    go to gate", "paragraph gate"}));
    return sourceOf(sections);
}

} // namespace kostka::dungeon::script
