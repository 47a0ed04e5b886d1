#include "editors/dungeon/forms/PlaylistEditor.h"

#include "editors/common/widgets/Actions.h"
#include "editors/dungeon/forms/Listings.h"
#include "editors/dungeon/forms/PreviewButton.h"
#include "libgame/dungeon/edit/Editing.h"
#include "libgame/dungeon/media/Sounds.h"
#include "libgame/dungeon/wording/Phrases.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QMenu>

namespace kostka::dungeon {
namespace {

std::vector<ListedValue> listPlayOrders()
{
    return {{int(audio::PlayOrder::Random), translate("DungeonTab", "Shuffled")},
            {int(audio::PlayOrder::Forward), translate("DungeonTab", "In this order")},
            {int(audio::PlayOrder::First), translate("DungeonTab", "The first, then shuffled")}};
}

class PlaylistEditor : public QWidget
{
public:
    explicit PlaylistEditor(EditingContext& editing)
        : m_editing(editing)
        , m_list(new QListWidget)
        , m_preview(new PreviewButton(editing, audio::SoundKind::Music))
        , m_order(makeListEditor(listPlayOrders, [this](const QJsonValue& order) {
            store({m_playlist.names, audio::PlayOrder(order.toInt())}, m_list->currentRow());
        }))
    {
        constexpr int rowsShown = 4;

        m_list->setObjectName("pieces");
        m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_list->setFixedHeight(rowsShown * (fontMetrics().lineSpacing() + 4));
        m_order.widget->setObjectName("play-order");
        setFocusProxy(m_list);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(3);
        layout->addWidget(m_list);
        layout->addLayout(makeButtons());
        layout->addWidget(m_order.widget);

        connect(m_list, &QListWidget::currentRowChanged, this, [this] { enableButtons(); });
    }

    void showText(TextId id)
    {
        m_text = id;
        m_playlist = Playlist::parse(storedText(m_editing.map(), id));

        // Rows are kept, and with them the one that is chosen and perhaps playing.
        while (m_list->count() > m_playlist.names.size())
            delete m_list->item(m_list->count() - 1);
        for (int row = 0; row < m_playlist.names.size(); ++row) {
            const QString& name = m_playlist.names[row];
            if (row == m_list->count())
                m_list->addItem(QString());
            m_list->item(row)->setText(
                (soundNamed(m_editing.adventure(), name) ? soundTitle(name) : phrase::missing(soundTitle(name)))
                    .toString());
        }
        if (m_list->currentRow() < 0)
            m_list->setCurrentRow(0);

        m_order.show(int(m_playlist.order));
        m_order.widget->setAccessibleName(translate("DungeonTab", "Order of the pieces").toString());
        enableButtons();
    }

private:
    QLayout* makeButtons()
    {
        QMenu* pieces = makeMenu(this, {"add-piece", translate("DungeonTab", "Add a Piece"), "add"});
        connect(pieces, &QMenu::aboutToShow, this, [this, pieces] { offerPieces(*pieces); });

        m_remove = makeAction(this, {"remove-piece", translate("DungeonTab", "Remove"), "remove"}, [this] {
            Playlist playlist = m_playlist;
            playlist.names.removeAt(m_list->currentRow());
            store(playlist, std::min(m_list->currentRow(), int(playlist.names.size()) - 1));
        });
        m_up = makeAction(this, {"piece-up", translate("DungeonTab", "Move Up"), "up"}, [this] { shift(-1); });
        m_down = makeAction(this, {"piece-down", translate("DungeonTab", "Move Down"), "down"}, [this] { shift(1); });

        auto* row = new QHBoxLayout;
        for (QToolButton* button : std::initializer_list<QToolButton*>{
                 makeMenuButton(pieces, Qt::ToolButtonIconOnly), makeButton(m_remove, Qt::ToolButtonIconOnly),
                 makeButton(m_up, Qt::ToolButtonIconOnly), makeButton(m_down, Qt::ToolButtonIconOnly), m_preview}) {
            button->setIconSize(m_preview->iconSize());
            row->addWidget(button);
        }
        row->addStretch();
        return row;
    }

    void offerPieces(QMenu& menu)
    {
        menu.clear();
        for (const ListedValue& piece : listSounds(m_editing.adventure(), audio::SoundKind::Music)) {
            const QString name = piece.value.toString();
            menu.addAction(
                    asMenuText(piece.label.toString()), this,
                    [this, name] { store({m_playlist.names + QStringList{name}, m_playlist.order}, m_list->count()); })
                ->setObjectName(name);
        }
    }

    void shift(int rows)
    {
        const int from = m_list->currentRow();

        Playlist playlist = m_playlist;
        playlist.names.move(from, from + rows);
        store(playlist, from + rows);
    }

    void store(const Playlist& playlist, int chosenRow)
    {
        m_editing.edit({translate("DungeonTab", "change of a playlist")},
                       [&](Map& map) { setText(map, m_text, playlist.toString()); });
        m_list->setCurrentRow(chosenRow);
    }

    void enableButtons()
    {
        const int row = m_list->currentRow();

        m_remove->setEnabled(row >= 0);
        m_up->setEnabled(row > 0);
        m_down->setEnabled(row >= 0 && row + 1 < m_list->count());
        m_preview->setSound(m_playlist.names.value(row));
    }

    EditingContext& m_editing;
    TextId m_text;
    Playlist m_playlist;

    QListWidget* m_list;
    PreviewButton* m_preview;
    FieldEditor m_order;
    QAction* m_remove = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
};

} // namespace

FieldEditor makePlaylistEditor(EditingContext& editing)
{
    auto* editor = new PlaylistEditor(editing);
    return {editor, [editor](const QJsonValue& text) { editor->showText(TextId(text.toInt())); }};
}

} // namespace kostka::dungeon
