#include "libgame/dungeon/formats/skeldal/Lines.h"

#include "libgame/dungeon/formats/skeldal/Fields.h"
#include "libgame/dungeon/formats/skeldal/Kinds.h"

namespace kostka::dungeon::skeldal {
namespace {

using namespace op;

constexpr FieldPlace opcodeSpot = u8(0).bits(0, 6);

struct Opcode
{
    Multiaction blank;
    int size = 0;
};

/// From here on Skeldal's editors disagree. These are the new one's, whose lines are known by their lengths.
constexpr int firstNewOpcode = 38;

/// By number.
const std::vector<Opcode>& opcodes()
{
    static const std::vector<Opcode> opcodes{
        {Nothing(), 4},
        {PlaySound(), 32},
        {ShowGameText(), 8},
        {ShowText(), 8},
        {SendAction(), 11},
        {FireProjectile(), 13},
        {DestroyHeldItem(), 4},
        {GoToMap(), 19},
        {CreateItem(), 5},
        {StartDialogue(), 8},
        {OpenShop(), 8},
        {CodeLock(), 13},
        {CancelAction(), 8},
        {KeyLock(), 7},
        {SwapSectors(), 8},
        {Wound(), 8},
        {IfSideFlag(), 7},
        {RunSpecproc(), 7},
        {IfItem(), 7},
        {AddToStory(), 8},
        {IfAction(), 7},
        {GiveExperience(), 7},
        {TeleportParty(), 7},
        {PlayVideo(), 19},
        {CreateItem{.inHand = true}, 5},
        {IfFlag(), 7},
        {ChangeFlag(), 7},
        {CreateUniqueItem(), lineHeadSize + itemKindSize},
        {DropMoney(), 7},
        {CreateUniqueItem{.inHand = true}, lineHeadSize + itemKindSize},
        {IfItem{.inHand = true}, 7},
        {WriteInBook(), 19},
        {RandomJump(), 7},
        {EndGame(), 19},
        {SendMonster(), 7},
        {ShareProgram(), 7},
        {ChangePlaylist(), 8},
        {HookEvent(), 12},
        {ChangeFog(), 10},
        {PlayMusic(), 8},
        {LoseGame(), 8},
        {WinGame(), 19},
        {ShowOverlay(), 20},
        {SwapParts(), 8},
        {Autosave(), lineHeadSize},
    };
    return opcodes;
}

bool concernsHand(const Multiaction& multiaction)
{
    return std::visit(
        [](const auto& each) {
            if constexpr (requires { each.inHand; })
                return each.inHand;
            else
                return false;
        },
        multiaction);
}

int opcodeOf(const Multiaction& multiaction)
{
    const auto found = std::ranges::find_if(opcodes(), [&](const Opcode& opcode) {
        return opcode.blank.index() == multiaction.index() && concernsHand(opcode.blank) == concernsHand(multiaction);
    });
    return int(found - opcodes().begin());
}

void layOutHead(Fields& fields, int& opcode, Line& line)
{
    fields.number(opcodeSpot, opcode);
    fields.number(u8(0).bit(6), line.stops);
    fields.number(u8(0).bit(7), line.once);
    fields.number(u16(1), line.triggers);
}

/// The fields after a line's head.
class BodyLayout
{
public:
    BodyLayout(Fields& fields, LineId id)
        : m_fields(fields)
        , m_id(id)
    {}

    /// Whether the model can hold the values that were read.
    bool isUnderstood() const { return m_isUnderstood && !m_fields.isCutShort(); }

    void operator()(Nothing& /*nothing*/) {}
    void operator()(DestroyHeldItem& /*destroy*/) {}
    void operator()(EndGame& /*end*/) {}
    void operator()(Autosave& /*save*/) {}
    void operator()(Unknown& /*unknown*/) {}
    void operator()(ChangeFog& change) { m_fields.numbers(u16(4), change.colour); }
    void operator()(PlayMusic& music) { m_fields.number(i32(4), music.text); }
    void operator()(LoseGame& lose) { m_fields.number(i32(4), lose.text); }

    void operator()(ShowGameText& show) { m_fields.number(i32(4), show.number); }
    void operator()(ShowText& show) { m_fields.number(i32(4), show.text); }
    void operator()(StartDialogue& start) { m_fields.number(i32(4), start.paragraph); }
    void operator()(OpenShop& open) { m_fields.number(i32(4), open.shop); }
    void operator()(AddToStory& add) { m_fields.number(i32(4), add.text); }
    void operator()(ChangePlaylist& change) { m_fields.number(i32(4), change.text); }

    void operator()(CreateItem& create) { m_fields.number(i16(3), create.item); }
    void operator()(GiveExperience& give) { m_fields.number(i16(3), give.amount); }
    void operator()(CancelAction& cancel) { m_fields.place(u16(4), u16(6), cancel.target); }
    void operator()(ShareProgram& share) { m_fields.place(u16(3), u16(5), share.side); }

    void operator()(KeyLock& lock) { twoNumbers(i16(3), lock.keyNumber, lock.difficulty); }
    void operator()(RunSpecproc& run) { twoNumbers(i16(3), run.number, run.argument); }
    void operator()(DropMoney& drop) { twoNumbers(i16(3), drop.least, drop.most); }
    void operator()(SwapSectors& swap) { twoNumbers(u16(4), swap.first, swap.second); }
    void operator()(SendMonster& send) { twoNumbers(u16(3), send.from, send.to); }

    void operator()(IfSideFlag& test) { condition(test.bit, test); }
    void operator()(IfItem& test) { condition(test.item.value, test); }

    void operator()(IfAction& test)
    {
        int code = int(test.code);
        condition(code, test);
        test.code = ActionCode(code);
    }

    void operator()(IfFlag& test)
    {
        condition(test.flag, test);
        require(test.flag < gameFlagCount);
    }

    void operator()(ChangeFlag& change)
    {
        twoNumbers(u16(3), change.flag, change.change);
        require(change.flag < gameFlagCount);
    }

    void operator()(RandomJump& random)
    {
        m_fields.number(i16(3), random.percent);
        jump(random.jump);
        require(random.percent >= 0);
    }

    void operator()(PlaySound& sound)
    {
        m_fields.number(u8(3), sound.options);
        twoNumbers(u8(4), sound.volume, sound.track);
        m_fields.number(u16(6), sound.rate);
        twoNumbers(i32(8), sound.loopStart, sound.loopEnd);
        m_fields.number(i32(16), sound.startOffset);
        m_fields.fileName(20, 12, sound.file);
    }

    void operator()(SendAction& send)
    {
        Action& action = send.action;
        m_fields.number(u8(3).bits(0, 5), action.mask);
        m_fields.number(u16(6), action.target.direction);
        m_fields.number(u16(8), action.code);
        m_fields.number(u8(10), send.delay);
        if (action.code == ActionCode::ShowText)
            m_fields.number(u16(4), action.text);
        else
            m_fields.number(u16(4), action.target.sector);
    }

    void operator()(FireProjectile& fire)
    {
        twoNumbers(i16(3), fire.depth, fire.across);
        twoNumbers(i16(7), fire.height, fire.speed);
        m_fields.countedItem(u16(11), fire.item);
    }

    void operator()(GoToMap& go)
    {
        m_fields.number(u16(3), go.sector);
        m_fields.number(u8(5), go.direction);
        m_fields.fileName(6, 13, go.file);
    }

    void operator()(CodeLock& lock)
    {
        m_fields.text(3, 1, lock.character);
        m_fields.text(4, 8, lock.code);
        m_fields.number(u8(12), lock.lock);
    }

    void operator()(Wound& wound)
    {
        m_fields.number(u8(3).bit(0), wound.everyone);
        m_fields.number(u8(3).bits(1, 7), wound.how);
        twoNumbers(i16(4), wound.least, wound.most);
    }

    void operator()(TeleportParty& teleport)
    {
        m_fields.place(u16(3), u16(5).bits(0, 2), teleport.target);
        m_fields.number(u16(5).bit(7), teleport.showsEffect);
    }

    void operator()(PlayVideo& video)
    {
        m_fields.number(u8(5), video.clearsScreen);
        m_fields.fileName(6, 13, video.file);
    }

    void operator()(WriteInBook& write)
    {
        m_fields.number(i16(3), write.paragraph);
        m_fields.fileName(6, 13, write.file);
    }

    void operator()(CreateUniqueItem& create)
    {
        m_fields.moveOrigin(lineHeadSize);
        layOutItemKind(m_fields, create.item.first());
    }

    /// The epilogue's text goes into bytes that Skeldal leaves unused.
    void operator()(WinGame& win)
    {
        m_fields.number(u16(3), win.text);
        m_fields.fileName(6, 13, win.file);
    }

    void operator()(ShowOverlay& show)
    {
        m_fields.number(i16(4), show.text);
        m_fields.number(u8(15), show.textNamesPicture);
    }

    void operator()(SwapParts& swap)
    {
        m_fields.number(u8(3), swap.parts);
        twoNumbers(u16(4), swap.first, swap.second);
    }

    void operator()(HookEvent& hook)
    {
        m_fields.number(u8(3), hook.event);
        m_fields.place(u16(4), u8(6), hook.side);
        m_fields.number(u8(7), hook.suppressesOutcome);
        m_fields.number(i32(8), hook.argument);
    }

private:
    void require(bool holds) { m_isUnderstood = m_isUnderstood && holds; }

    template <class First, class Second>
    void twoNumbers(FieldPlace spot, First& first, Second& second)
    {
        m_fields.number(spot[0], first);
        m_fields.number(spot[1], second);
    }

    /// The file holds the subject plus 1, with a minus sign to invert the test.
    template <class Test>
    void condition(int& subject, Test& test)
    {
        int stored = subject < 0 ? 0 : (test.inverted ? -1 : 1) * (subject + 1);
        m_fields.number(i16(3), stored);
        subject = std::abs(stored) - 1;
        test.inverted = stored < 0;
        require(stored != 0);
        jump(test.jump);
    }

    void jump(LineId& target)
    {
        m_fields.coded(
            i16(5), target, [&](qint64 distance) { return LineId(m_id.value + int(distance)); },
            [&](LineId line) { return line.value - m_id.value; });
    }

    Fields& m_fields;
    LineId m_id;
    bool m_isUnderstood = true;
};

/// The bytes that a line came from, unless it has since become another kind of line.
QByteArray baseOf(const Line& line, int opcode)
{
    int imported = 0;
    Fields(line.spare).number(opcodeSpot, imported);

    const bool isSameKind = line.spare.size() >= lineHeadSize && size_t(imported) < opcodes().size() &&
                            opcodes()[size_t(imported)].blank.index() == line.multiaction.index();
    return isSameKind ? line.spare : QByteArray(opcodes()[size_t(opcode)].size, '\0');
}

} // namespace

Line readLine(QByteArrayView bytes, LineId id)
{
    Line line;
    int opcode = 0;
    Fields fields(bytes);
    layOutHead(fields, opcode, line);

    if (size_t(opcode) < opcodes().size() &&
        (opcode < firstNewOpcode || bytes.size() == opcodes()[size_t(opcode)].size)) {
        line.multiaction = opcodes()[size_t(opcode)].blank;
        BodyLayout body(fields, id);
        std::visit(body, line.multiaction);

        if (body.isUnderstood()) {
            if (LossLog ignored; writeLine(line, id, ignored) != bytes)
                line.spare = bytes.toByteArray();
            return line;
        }
    }

    line.multiaction = Unknown{opcode, bytes.sliced(lineHeadSize).toByteArray()};
    return line;
}

bool needsNewEditor(const Line& line)
{
    return !std::holds_alternative<Unknown>(line.multiaction) && opcodeOf(line.multiaction) >= firstNewOpcode;
}

QByteArray writeLine(const Line& line, LineId id, LossLog& losses)
{
    const auto* unknown = std::get_if<Unknown>(&line.multiaction);
    int opcode = unknown ? unknown->opcode : opcodeOf(line.multiaction);
    const QByteArray base = unknown ? QByteArray(lineHeadSize, '\0') + unknown->bytes : baseOf(line, opcode);

    Line values = line;
    Fields fields(base, unknown ? lineHeadSize : opcodes()[size_t(opcode)].size, losses);
    layOutHead(fields, opcode, values);
    std::visit(BodyLayout(fields, id), values.multiaction);
    return fields.bytes();
}

} // namespace kostka::dungeon::skeldal
