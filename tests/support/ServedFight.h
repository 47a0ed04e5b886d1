#pragma once

#include "editors/combat/phones/server/PhoneServer.h"
#include "tests/support/Fight.h"
#include "tests/support/Phone.h"

namespace kostka::test {

/// A fight with the players' server on loopback.
class ServedFight
{
public:
    explicit ServedFight(const Fight& start = Fight())
        : fight(start)
    {
        const auto runForPlayer = [this](const QString& /*character*/, const combat::Command& command) {
            tell(command);
            return true;
        };
        server =
            combat::PhoneServer::start({QHostAddress::LocalHost}, {[this] { return fight.encounter(); }, runForPlayer})
                .value();
    }

    void run(const QString& lines)
    {
        fight.run(lines);
        server->show(fight.encounter());
    }

    bool tryTo(const QString& line)
    {
        const bool isDone = fight.tryTo(line).has_value();
        server->show(fight.encounter());
        return isDone;
    }

    void tell(const combat::Command& command)
    {
        fight.table = after(fight.table, command).value();
        server->show(fight.encounter());
    }

    /// One that has tried to claim the character.
    Phone phoneOf(const QString& character, const QByteArray& languages = "en") const
    {
        Phone phone(server->url(), "phone-of-" + character, languages);
        phone.post("claim?name=" + character);
        return phone;
    }

    Fight fight;
    std::unique_ptr<combat::PhoneServer> server;
};

} // namespace kostka::test
