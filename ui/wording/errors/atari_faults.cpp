#include "ui/wording/errors/atari_faults.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct AtariFaults {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::AtariFaults)
};

} // namespace

QString describe(const atari::Fault& fault) {
    using enum atari::Fault::Code;
    const QString address = QString::asprintf("$%04X", fault.address);
    const QString caller = QString::asprintf("$%04X", fault.caller);
    const QString offset = QString::number(fault.offset);
    switch (fault.code) {
    case NotXex:
        return AtariFaults::tr("This is not an Atari program: it does not begin with $FF $FF.");
    case NotBootable: return AtariFaults::tr("This disk image has no program to boot.");
    case TruncatedHeader:
        return AtariFaults::tr(
                   "The file is truncated: it ends inside the segment header at byte %1.")
            .arg(offset);
    case TruncatedSegment:
        return AtariFaults::tr("The file is truncated: it ends inside the segment for address %1, "
                               "which begins at byte %2.")
            .arg(address, offset);
    case BackwardSegment:
        return AtariFaults::tr("The file is damaged: the segment for address %1, at byte %2, "
                               "ends before it begins.")
            .arg(address, offset);
    case NoRunAddress:
        return AtariFaults::tr("The program has no run address: the file sets none at %1.")
            .arg(address);
    case UndocumentedOpcode:
        return AtariFaults::tr("The program uses the undocumented opcode %1 at %2.")
            .arg(QString::asprintf("$%02X", fault.opcode), address);
    case AbsentOs:
        return AtariFaults::tr("The program calls the operating system at %1, from %2. "
                               "This Atari has no OS ROM, so run it in a full emulator.")
            .arg(address, caller);
    case OsVariable:
        return AtariFaults::tr("The program counts on the operating system's variable at %1. "
                               "This Atari has no OS ROM, so run it in a full emulator.")
            .arg(address);
    case OsFont:
        return AtariFaults::tr("The program counts on the operating system's font. "
                               "This Atari has no OS ROM, so run it in a full emulator.");
    case OsScreen:
        return AtariFaults::tr("The program counts on the operating system to set up its screen. "
                               "This Atari has no OS ROM, so run it in a full emulator.");
    case ReturnedToDos:
        return AtariFaults::tr("The program returns to DOS at %1. This Atari has no DOS.")
            .arg(address);
    case UnsetBrkVector:
        return AtariFaults::tr("The program reaches a BRK or empty memory at %1, from %2, and has "
                               "set no vector at $FFFE. This Atari has no OS ROM to handle it.")
            .arg(address, caller);
    case UnsetNmiVector:
        return AtariFaults::tr("The program is interrupted at %1 and has set no NMI vector at "
                               "$FFFA. This Atari has no OS ROM to handle it.")
            .arg(address);
    }
    return {};
}

} // namespace flagday::wording
