#pragma once

#include "editors/common/Cue.h"
#include "editors/common/TurnDriver.h"
#include "editors/szewc/SzewcDocument.h"
#include "editors/szewc/SzewcOptions.h"

namespace kostka {
class Settings;
}

namespace kostka::szewc {

/// All that goes on in the tab apart from widgets and analysis: the game, the options, and the computer's turns.
/// The computer waits while it is paused, while the board is edited, and while an earlier position is shown.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(Settings& settings);

    SzewcDocument& document() { return m_document; }
    const Game& game() const { return m_document.state(); }

    /// The game, or the earlier stage of it that the user looks at.
    const Game& shown() const { return m_shown; }
    bool isLookingBack() const { return m_shown.moves().size() < game().moves().size(); }
    void showPosition(qsizetype movesMade);

    /// Drops the moves after the position that is shown.
    void continueFromShown();

    const SzewcOptions& options() const { return m_options; }

    template <class Value>
    void setOption(Value SzewcOptions::* option, const Value& value)
    {
        m_options.*option = value;
        storeOptions();
        update();
    }

    bool isEditing() const { return m_isEditing; }
    void setEditing(bool isEditing);

    bool isPaused() const { return m_isPaused; }
    void setPaused(bool isPaused);
    bool isThinking() const { return m_question.has_value(); }

    /// What a click on an edge does.
    void choose(Edge edge);

    /// Starts the game afresh from `board`, as a step that can be undone.
    void changeBoard(const Board& board);
    void setSeats(const SzewcSeats& seats, const QString& mergeKey = {});

    /// A game between the same players that starts from `board`.
    Game gameOn(const Board& board) const;
    Game nextGame() const;

    /// Whether the game is only what the recipe gave: no move was made, and the board is not the user's own.
    bool isAsGenerated() const;

signals:
    void changed();
    void cued(kostka::Cue cue);
    void notice(const kostka::Text& text);

private:
    /// What the computer is thinking about. It starts again only when this changes.
    struct Question
    {
        Board board;
        Random seed;
        Seat seat = Level::Classic;
        ThinkingTime time;

        bool operator==(const Question&) const = default;
    };

    void followDocument();
    void update();
    void storeOptions();
    void refuse(const Text& reason);
    void play(Edge edge, std::chrono::milliseconds thinking);
    std::optional<Question> openQuestion() const;
    std::chrono::milliseconds pauseBeforeMove() const;

    Settings& m_settings;
    SzewcOptions m_options;
    SzewcDocument m_document;
    Game m_followed; ///< what the document held at its last change
    Game m_shown;
    bool m_isEditing = false;
    bool m_isPaused = false;

    std::optional<Question> m_question;
    TurnDriver<SzewcComputer> m_driver;
};

} // namespace kostka::szewc
