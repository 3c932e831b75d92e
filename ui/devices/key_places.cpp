#include "ui/devices/key_places.h"

namespace flagday::ui {

namespace {

constexpr int lastAscii = 0x7f;

/// What the key would type on a US keyboard, or 0.
char usLetterAt(const QKeyEvent& event) {
    // From scan code 2 on. X11 and Wayland add 8 to the codes that Windows uses.
    constexpr std::string_view rows("1234567890-=  QWERTYUIOP    ASDFGHJKL     ZXCVBNM,");
#ifdef Q_OS_WIN
    constexpr quint32 firstCode = 2;
#else
    constexpr quint32 firstCode = 10;
#endif
    const quint32 index = event.nativeScanCode() - firstCode;
    return index < rows.size() && rows[index] != ' ' ? rows[index] : '\0';
}

} // namespace

QKeySequence sequenceOf(const QKeyEvent& event) {
    return {QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, Qt::Key(event.key()))};
}

const CommandTable::Entry* commandOfKey(const CommandTable& commands, const QKeyEvent& event) {
    const CommandTable::Entry* typed = commands.boundTo(sequenceOf(event));
    const char letter = usLetterAt(event);
    const CommandTable::Entry* placed =
        commands.boundTo(QKeyCombination(event.modifiers(), Qt::Key(letter)));
    if (placed == nullptr || placed->rebound || (typed != nullptr && typed->rebound)) {
        return typed;
    }
    if (placed->spec.action && std::holds_alternative<Step>(*placed->spec.action)) {
        return placed;
    }
    // Dvorak's Ctrl+' must not quit for being where Ctrl+Q is.
    const bool harmless = !event.modifiers().testFlag(Qt::ControlModifier) ||
                          event.key() > lastAscii || QChar(letter).isDigit();
    return typed == nullptr && harmless ? placed : typed;
}

} // namespace flagday::ui
