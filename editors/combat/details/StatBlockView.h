#pragma once

#include "libgame/combat/creature/DiceInText.h"
#include "libgame/combat/creature/Sentences.h"
#include "libgame/combat/ring/Encounter.h"

#include <QTextBrowser>

namespace kostka::combat {

/// A stat block whose dice, bonuses and limited abilities can be clicked.
class StatBlockView : public QTextBrowser
{
    Q_OBJECT

public:
    StatBlockView();

    /// One from the bestiary, with nothing to spend.
    void showCreature(const Creature& creature);
    void showCombatant(const Encounter& encounter, CombatantId id);
    void showNothing();

signals:
    void rollWanted(const kostka::combat::DiceInText& dice);
    void useWanted(kostka::combat::FeatureId feature);

private:
    /// Only what the page shows, so that a blow does not lay it out anew.
    struct Page
    {
        Creature creature;
        bool isInFight = false;
        std::optional<int> experience;
        int legendaryLeft = 0;
        QList<FeatureId> spentUses;

        bool operator==(const Page&) const = default;
    };

    void showPage(const std::optional<Page>& page);
    void rewrite();
    void follow(const QUrl& link);

    /// Escapes the text, and makes a link of everything in it that can be rolled.
    QString withDice(const QString& text);
    QString figuresHtml(const StatBlockText& creature);
    QString abilitiesHtml();
    QString featuresHtml(const StatBlockText& creature);
    QString usesHtml(FeatureId id) const;

    std::optional<Page> m_page;
    QList<DiceInText> m_dice;
};

} // namespace kostka::combat
