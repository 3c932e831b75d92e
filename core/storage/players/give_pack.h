#pragma once

#include "core/formats/contents.h"

namespace flagday::storage {

class Store;

/// Puts a pack on another player's shelf, in place of any earlier revision that they were given.
/// Their progress is kept, and so is a pack of their own making. False if it could not be saved.
bool givePack(const formats::Contents& pack, Store& store);

} // namespace flagday::storage
