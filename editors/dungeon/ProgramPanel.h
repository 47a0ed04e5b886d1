#pragma once

#include "editors/common/Form.h"
#include "editors/dungeon/DungeonDocument.h"

class QComboBox;
class QListWidget;
class QVBoxLayout;

namespace kostka::dungeon {

/// The Multiactions of one side: their list, and a form that is built from the chosen one's description.
class ProgramPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ProgramPanel(DungeonDocument& document);

    /// The side must exist.
    void showSide(Place place);

private:
    QLayout* makeButtons();
    Program program() const;
    std::optional<LineId> currentLine() const;

    void showPalette();
    void showList();
    void showLine();
    void showMultiaction(const Multiaction& multiaction);

    void add();
    void moveBy(int rows);
    void replaceLine(const Line& line, const QString& field);

    DungeonDocument& m_document;
    Place m_place;

    QComboBox* m_palette;
    QListWidget* m_list;
    QAction* m_remove = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;

    QWidget* m_details;
    QVBoxLayout* m_detailsLayout;
    RecordForm<Line>* m_lineForm;
    Form* m_multiactionForm = nullptr;
    size_t m_formKind = 0; ///< the index in Multiaction that m_multiactionForm was built for
};

} // namespace kostka::dungeon
