#pragma once

#include "libgame/combat/Creature.h"

#include <QTextBrowser>

namespace kostka::combat {

class StatBlockView : public QTextBrowser
{
    Q_OBJECT

public:
    StatBlockView();

    void showCreature(const std::optional<Creature>& creature);

private:
    void rewrite();
    QString figuresHtml() const;
    QString abilitiesHtml() const;
    QString featuresHtml() const;

    std::optional<Creature> m_creature;
};

} // namespace kostka::combat
