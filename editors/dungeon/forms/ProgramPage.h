#pragma once

#include "editors/dungeon/forms/Page.h"

class QVBoxLayout;

namespace kostka::dungeon {

class LineList;
class LinePalette;
class SoundDetails;

/// The Multiactions of the current side: their list, and a form that is built from the chosen one's description.
/// New and pasted lines go to all selected sides.
class ProgramPage : public Page
{
    Q_OBJECT

public:
    explicit ProgramPage(EditingContext& editing);

    void chooseLine(LineId line);

protected:
    void refresh() override;

private:
    QLayout* makeButtons();
    Program program() const;
    std::optional<LineId> currentLine() const;

    void showLine();
    void showMultiaction(const Multiaction& multiaction);
    FieldEditor editorFor(const Multiaction& multiaction, const FieldInfo& field, const OnEdit& onEdit);
    void showPalette(bool isWanted);

    void add(const Multiaction& multiaction);
    void moveTo(LineId from, LineId to);
    void paste();
    void changeLine(const QString& field, const std::function<Result<>(Line&)>& work);
    void changeMultiaction(const FieldChange& change);
    void pickArrival();

    std::optional<Place> m_side;
    bool m_wantsPalette = false;
    std::optional<CopiedProgram> m_copied;
    int m_copiedInEra = 0;

    LinePalette* m_palette;
    LineList* m_list;
    QAction* m_add = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_paste = nullptr;

    QWidget* m_details;
    QVBoxLayout* m_detailsLayout;
    SoundDetails* m_soundDetails;
    Form* m_lineForm;
    Form* m_multiactionForm = nullptr;
    size_t m_formKind = 0; ///< the index in Multiaction that m_multiactionForm was built for
};

} // namespace kostka::dungeon
