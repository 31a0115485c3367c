#pragma once

#include "../hp-backend.h"

extern const HpBackend hp_portal_backend;
