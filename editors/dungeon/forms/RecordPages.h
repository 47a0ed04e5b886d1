#pragma once

#include "editors/dungeon/forms/Page.h"

class QLabel;

/// The inspector's pages that are little more than one generated form.
namespace kostka::dungeon {

/// Edits all selected sides at once.
class SidePage : public Page
{
public:
    explicit SidePage(EditingContext& editing);

protected:
    void refresh() override;

private:
    void change(const FieldChange& change);

    Form* m_exit;
    Form* m_form;
    QLabel* m_sentence;
};

/// Edits all selected sectors at once.
class SectorPage : public Page
{
public:
    explicit SectorPage(EditingContext& editing);

protected:
    void refresh() override;

private:
    void change(const FieldChange& change);

    Form* m_form;
};

class MapPage : public Page
{
public:
    explicit MapPage(EditingContext& editing);

protected:
    void refresh() override;

private:
    void change(const FieldChange& change);

    Form* m_form;
};

} // namespace kostka::dungeon
