#include "editors/combat/builder/StoredPreview.h"

#include "libgame/combat/bestiary/builder/MonsterGroups.h"

namespace kostka::combat {

QString previewOf(const Stored& entry)
{
    constexpr qsizetype mostGroups = 100;
    constexpr qsizetype longestText = 4000;
    const Encounter& encounter = entry.encounter;

    QString rows;
    const auto addRow = [&](const QString& name, const Text& figure) {
        rows += "<tr><td>" + name.toHtmlEscaped() + "</td><td align='right' style='white-space: nowrap'>" +
                figure.toString().toHtmlEscaped() + "</td></tr>";
    };

    for (const CombatantId id : encounter.withRole(Role::PlayerCharacter).mid(0, mostGroups))
        addRow(encounter.nameOf(id),
               Text::verbatim("%1 %2").arg(translate("Builder", "level")).arg(encounter.find(id)->level()));
    for (const MonsterGroup& group : groupsOf(encounter).mid(0, mostGroups)) {
        const auto rating = encounter.find(group.members.first())->challenge;
        addRow(QString("%1 × ").arg(group.members.size()) + group.name,
               rating ? translate("Builder", "CR %1").arg(rating->toString()) : Text());
    }

    const auto paragraph = [&](const Text& title, const QString& words) {
        if (words.isEmpty())
            return QString();
        const QString shown = words.size() > longestText ? words.first(longestText) + u'…' : words;
        return QString("<p style='margin: 6px 0 0 0'><b>" + title.toString() + "</b><br>" +
                       shown.toHtmlEscaped().replace(u'\n', "<br>") + "</p>");
    };

    return "<table width='100%' cellspacing='0'>" + rows + "</table>" +
           paragraph(translate("Builder", "Notes"), encounter.notes) +
           paragraph(translate("Builder", "Treasure"), encounter.treasure);
}

} // namespace kostka::combat
