#pragma once

#include "libgame/core/Result.h"

namespace kostka {

/// The elements that a reader makes its records of, and what to say of too many or too large ones.
struct XmlRecords
{
    bool (*isRecord)(QByteArrayView name) = nullptr;
    Text tooMany;
    Text tooLarge;
};

/// Goes through the tags of UTF-8 XML many times faster than a parser, and refuses what is nested too deep, or has too
/// many elements, records or uses of its own entities. It does not look for damage.
Result<> scanXml(QByteArrayView xml, const XmlRecords& records = {});

} // namespace kostka
