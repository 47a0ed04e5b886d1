#pragma once

#include "editors/combat/details/StatBlockPage.h"

#include <QTextBrowser>

namespace kostka::combat {

/// A stat block whose actions, spells and dice can be clicked, and whose spells and conditions explain themselves.
class StatBlockView : public QTextBrowser
{
    Q_OBJECT

public:
    StatBlockView();

    void showCreature(Rules rules, const Creature& creature);
    void showCombatant(const Encounter& fight, CombatantId id);
    void showSpell(Rules rules, const Spell& spell);
    void showNothing();

signals:
    /// `wantsOptions` is true for the right button and the menu key.
    void linkFollowed(const kostka::combat::StatBlockLink& link, Qt::KeyboardModifiers held, bool wantsOptions);

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPage(Rules rules, const std::function<StatBlockPage()>& write);
    void rewrite();
    bool follow(const QString& address, Qt::KeyboardModifiers held, bool wantsOptions);
    QString tipOf(const QString& address) const;
    QString focusedAddress() const;
    bool isDark() const;

    Rules m_rules = Rules::Generic;
    std::function<StatBlockPage()> m_write; ///< kept for a switch of language
    StatBlockPage m_page;
};

} // namespace kostka::combat
