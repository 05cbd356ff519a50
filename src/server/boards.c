#include "server/boards.h"

#include "core/memory.h"
#include "core/random.h"
#include "core/words.h"
#include "games/games.h"

#include <stdlib.h>
#include <string.h>

typedef ARRAY_OF(board_t) boards_t;

static uint64_t hash_names(uint64_t hash, const board_t *board) {
    hash = hash_bytes(hash, board->game->name, strlen(board->game->name));
    return hash_bytes(hash, board->level, strlen(board->level));
}

// Nine digits, as a play's own seed has.
uint64_t board_seed(const board_t *board, uint32_t rules_version) {
    return hash_names(rules_version, board) % 1000000000;
}

static settings_t settings_of(const board_t *board) {
    return (settings_t){(const char **)&board->setting, board->setting[0] != '\0'};
}

bool board_script(const board_t *board, arena_t *arena, script_t *out, fault_t *fault) {
    *out = (script_t){.settings = settings_of(board)};
    return catalog_read_script(board->game, board->file, arena, out, fault);
}

static void add_board(boards_t *boards, board_t board, script_t script) {
    board_list_t earlier = {boards->items, boards->count};
    if (!board.setting || boards_find(earlier, board.game->name, board.level, board.setting))
        return;
    script.settings = settings_of(&board);
    board.fingerprint = script_fingerprint(board.game, &script);
    board.seed = board_seed(&board, board.game->rules_version);
    board.number = (int64_t)(hash_names(board.fingerprint, &board) >> 2 << 1);
    ARRAY_PUSH(boards, board);
}

static const char *name_mode(const game_mode_t *mode, int difficulty, arena_t *arena) {
    static const char *const difficulties[DIFFICULTY_COUNT] = {"gentle", "keen", "fierce"};
    return mode->trial
               ? mode->title
               : arena_format(arena, "%s, %s opponents", mode->title, difficulties[difficulty]);
}

static bool add_level(boards_t *boards, board_t board, arena_t *arena, fault_t *fault) {
    arena_t scratch = {0};
    script_t script;
    bool read = board_script(&board, &scratch, &script, fault);
    if (read)
        add_board(boards, board, script);
    for (int i = 0; read && i < board.game->mode_count * DIFFICULTY_COUNT; i++) {
        const game_mode_t *mode = &board.game->modes[i / DIFFICULTY_COUNT];
        board.setting = mode->settings[i % DIFFICULTY_COUNT];
        board.mode = name_mode(mode, i % DIFFICULTY_COUNT, arena);
        add_board(boards, board, script);
    }
    arena_free(&scratch);
    return read;
}

static bool add_game(boards_t *boards, const game_t *game, arena_t *arena, fault_t *fault) {
    arena_t scratch = {0};
    catalog_levels_t levels;
    bool read = catalog_shipped_levels(game, &scratch, &levels, fault);
    for (int i = 0; read && i < levels.count; i++) {
        const catalog_level_t *level = &levels.items[i];
        board_t board = {game,
                         arena_format(arena, "%s", level->name),
                         arena_format(arena, "%s", level->info.title),
                         arena_format(arena, "%s", level->file),
                         "",
                         ""};
        read = add_level(boards, board, arena, fault);
    }
    arena_free(&scratch);
    return read;
}

bool boards_load(const game_t *game, arena_t *arena, board_list_t *out, fault_t *fault) {
    boards_t boards = {0};
    bool read = true;
    for (int i = 0; read && games[i]; i++)
        read = (game && game != games[i]) || add_game(&boards, games[i], arena, fault);
    *out = (board_list_t){arena_copy(arena, boards.items, sizeof(board_t) * (size_t)boards.count),
                          boards.count};
    free(boards.items);
    return read;
}

const board_t *boards_find(board_list_t boards, const char *game, const char *level,
                           const char *setting) {
    for (int i = 0; i < boards.count; i++) {
        const board_t *board = &boards.items[i];
        if (word_equal(board->game->name, game) && word_equal(board->level, level) &&
            word_equal(board->setting, setting))
            return board;
    }
    return NULL;
}
