#pragma once

#include "editors/dungeon/play/LiveGame.h"

#include <QWidget>

class QVBoxLayout;

namespace kostka::dungeon {

/// A panel over the view, such as the inventory or a shop. It covers its parent, and one is shown at a time.
/// It gets the plain keys, except those that choose a hero or open a sheet.
class Sheet : public QWidget
{
public:
    Sheet(LiveGame& game, const QString& name, QSize largest = {860, 520});

    void open();

    /// What Esc, the close button and a click beside the panel do.
    virtual void dismiss() { hide(); }

    void toggle();

    /// That of the action which toggles it.
    void setKey(Qt::Key key) { m_key = key; }

    void setVisible(bool isVisible) override;

protected:
    LiveGame& game() const { return m_game; }
    const World& world() const { return m_game.world(); }

    void setTitle(const Text& title);

    /// A faint line at the bottom. A refusal takes its place until the next move.
    void setHint(const Text& hint);

    QVBoxLayout* body() const { return m_body; }
    QRect panelRect() const;

    /// Called on opening, and while it is open after each change of the game or of the language.
    virtual void refresh() = 0;

    /// For a sheet that is open whenever the world says so. Empty for one that the player opens.
    virtual std::optional<bool> isWanted() const { return {}; }

    /// Whether a sheet that the player has opened stays open after that move.
    virtual bool staysAfter(const PartyMove& move) const;

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool isNext) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// With this one.
    QList<Sheet*> siblings() const;

    bool isAnyOpen() const;
    bool takes(const QKeyEvent& key) const;
    int titleHeight() const;
    void follow();

    LiveGame& m_game;
    QSize m_largest;
    Qt::Key m_key = Qt::Key_unknown;
    bool m_wasWanted = false;

    Text m_title;
    Text m_hint;
    Text m_refusal;
    QVBoxLayout* m_body;
    QWidget* m_close;
};

} // namespace kostka::dungeon
