#include "model/catalogues/game.h"

#include <algorithm>
#include <tuple>

#include "model/catalogues/menus.h"
#include "model/core/lookup.h"
#include "model/core/per_thread.h"

namespace muster::catalogues {
namespace {

enum class Reach { every_link, roots };

std::vector<const Data*> reached_from(const Data& own, const Game& game, Reach reach) {
    std::vector<const Data*> files{&own};
    for (std::size_t next = 0; next < files.size(); ++next) {
        for (const CatalogueLink& link : files[next]->links) {
            const auto found = std::ranges::find(
                game.catalogues(), link.target.text,
                [](const Snapshot<CatalogueFile>& file) -> const std::string& { return file->id; });
            if (found != game.catalogues().end() && (reach == Reach::every_link || link.takes_roots)) {
                add_once(files, &(*found)->data());
            }
        }
    }
    add_once(files, &game.system());
    return files;
}

bool is_charged(const std::vector<const Data*>& files, Key type) {
    const auto charges = [&](const Entry* entry) {
        return std::ranges::any_of(entry->prices, [&](const Price& price) {
            return price.type == type && price.amount != Decimal();
        });
    };
    return std::ranges::any_of(files,
                               [&](const Data* file) { return std::ranges::any_of(file->all, charges); });
}

Key last_key(const Id& path) {
    const std::size_t last = path.text.rfind("::");
    return last == std::string::npos ? path.key : key_of(std::string_view(path.text).substr(last + 2));
}

const Offer* force_among(const std::deque<Offer>& forces, const Id& path, std::vector<const Entry*>& seen) {
    for (const Offer& force : forces) {
        if (force.path.key == path.key || force.entry->id.key == last_key(path)) {
            return &force;
        }
    }
    for (const Offer& force : forces) {
        if (contains(seen, force.entry)) {
            continue;
        }
        seen.push_back(force.entry);
        if (const Offer* inner = force_among(force.menu().forces, path, seen)) {
            return inner;
        }
    }
    return nullptr;
}

}  // namespace

bool Offer::answers_to(Key key) const {
    return (bits & bit_of(key)) != 0 && (contains(keys, key) || contains(categories, key));
}

const Menu& Offer::menu() const {
    if (!known_menu) {
        known_menu = menu_of(*this);
    }
    return *known_menu;
}

const Offer* Menu::find(const Id& path) const {
    for (const Offer& offer : offers) {
        if (offer.path.key == path.key && offer.is_selection()) {
            return &offer;
        }
    }
    const Key entry = last_key(path);
    const Offer* nearest = nullptr;
    std::ptrdiff_t most_shared = 0;
    for (const Offer& offer : offers) {
        if (offer.is_selection() && contains(offer.keys, entry)) {
            const std::ptrdiff_t shared = std::ranges::count_if(offer.layers, [&](const Entry* layer) {
                return path.text.find(layer->id.text) != std::string::npos;
            });
            nearest = shared > most_shared ? &offer : nearest;
            most_shared = std::max(most_shared, shared);
        }
    }
    return nearest;
}

Book::Book(const Game& game, const Data& own)
    : game_(game),
      files_(reached_from(own, game, Reach::every_link)),
      sources_(reached_from(own, game, Reach::roots)) {
    forces_ = root_forces(*this);
}

const Entry* Book::find(Key key, const Data* first) const {
    const Entry* found = first != nullptr ? first->find(key) : nullptr;
    for (auto file = files_.begin(); found == nullptr && file != files_.end(); ++file) {
        found = (*file)->find(key);
    }
    return found;
}

const Offer* Book::find_force(const Id& path) const {
    std::vector<const Entry*> seen;
    return force_among(forces_, path, seen);
}

std::string Book::publication(const std::string& id) const {
    for (const Data* file : files_) {
        if (const Publication* found = find_id(file->publications, id)) {
            return found->name;
        }
    }
    return {};
}

Game::Game(Snapshot<CatalogueFile> system, CatalogueFiles catalogues)
    : system_(std::move(system)), catalogues_(std::move(catalogues)) {
    std::vector<const Data*> files{&system_->data()};
    append(files, mapped(catalogues_, [](const Snapshot<CatalogueFile>& file) { return &file->data(); }));
    for (const Data* file : files) {
        for (const CostType& type : file->cost_types) {
            if (cost_type(type.id.key) == cost_types_.size()) {
                cost_types_.push_back(type);
            }
        }
    }
    cost_types_.resize(std::max<std::size_t>(cost_types_.size(), 1));
    // A game system may declare a cost that its catalogues pass over for one of their own.
    const auto misfit = [&](const CostType& type) {
        return std::tuple(type.hidden, !is_called_points(type.name), !is_charged(files, type.id.key));
    };
    points_ =
        static_cast<std::size_t>(std::ranges::min_element(cost_types_, {}, misfit) - cost_types_.begin());
}

const Book* Game::book(std::string_view catalogue) const {
    for (const Book& known : books_) {
        if (known.own().id.text == catalogue) {
            return &known;
        }
    }
    for (const Snapshot<CatalogueFile>& file : catalogues_) {
        if (file->id == catalogue) {
            return &books_.emplace_back(*this, file->data());
        }
    }
    return system_->id == catalogue ? &books_.emplace_back(*this, system()) : nullptr;
}

const Book& Game::first_book() const {
    return *book(catalogues_.empty() ? system_->id : catalogues_.front()->id);
}

std::size_t Game::cost_type(Key key) const {
    return index_of(cost_types_, key, [](const CostType& type) { return type.id.key; });
}

std::shared_ptr<const Game> game_of(const Snapshot<CatalogueFile>& system, const CatalogueFiles& catalogues) {
    constexpr std::size_t kept = 8;
    auto& recent = per_thread<std::deque<std::pair<Snapshot<CatalogueFile>, std::shared_ptr<const Game>>>>();
    for (const auto& [known_system, game] : recent) {
        if (known_system == system && game->catalogues() == catalogues) {
            return game;
        }
    }
    recent.emplace_front(system, std::make_shared<const Game>(system, catalogues));
    recent.resize(std::min(recent.size(), kept));
    return recent.front().second;
}

CatalogueFiles with_linked(const Snapshot<CatalogueFile>& first, const CatalogueFiles& pool) {
    CatalogueFiles files{first};
    const auto id_of_file = [](const Snapshot<CatalogueFile>& file) -> const std::string& {
        return file->id;
    };
    for (std::size_t next = 0; next < files.size(); ++next) {
        for (const CatalogueLink& link : files[next]->data().links) {
            const auto found = std::ranges::find(pool, link.target.text, id_of_file);
            if (found != pool.end() && std::ranges::count(files, link.target.text, id_of_file) == 0) {
                files.push_back(*found);
            }
        }
    }
    return files;
}

}  // namespace muster::catalogues
