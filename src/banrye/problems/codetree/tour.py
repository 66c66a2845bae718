"""코드트리 투어. Shortest paths are found once for each start, and the products that can be sold wait in a heap."""

from collections import Counter
from heapq import heappop, heappush
from math import inf
from random import Random

from banrye.author import *

MOST_PRODUCTS, MOST_MOVES = 30_000, 15
City = Annotated[int, Index(0, lambda city_count: city_count - 1)]
Id = Annotated[int, Int(1, MOST_PRODUCTS), "id"]


class Road(NamedTuple):
    one: Annotated[City, "v"]
    other: Annotated[City, "u"]
    length: Annotated[int, Int(1, 100), "w"]


class Product(NamedTuple):
    code: Annotated[int, OneOf(200)]
    number: Id
    revenue: Annotated[int, Int(1, 10_000)]
    goal: Annotated[City, "dest"]


class Cancel(NamedTuple):
    code: Annotated[int, OneOf(300)]
    number: Id


class Sell(NamedTuple):
    code: Annotated[int, OneOf(400)]


class Move(NamedTuple):
    code: Annotated[int, OneOf(500)]
    start: Annotated[City, "s"]


Command = Product | Cancel | Sell | Move
SELL = Sell(400)


class Land(NamedTuple):
    command_count: Annotated[int, Int(1, 100_000), "Q", Text(ko="명령 수", en="commands"), TURNS]
    code: Annotated[int, OneOf(100), "100"]
    city_count: Annotated[int, Int(1, 2000), "n", Text(ko="도시 수", en="cities"), SAME_LINE]
    road_count: Annotated[int, Int(1, 10_000), "m", Text(ko="간선 수", en="roads")]
    roads: Annotated[tuple[Road, ...], List(Road, "road_count"), "edges", SAME_LINE]
    commands: Annotated[
        tuple[Command, ...], Rows(Either(Product, Cancel, Sell, Move), lambda command_count: command_count - 1)
    ]


@limit
def ids_differ(commands: tuple[Command, ...]) -> bool:
    """상품의 id는 모두 달라야 합니다.
    No two products may have the same id."""
    numbers = [command.number for command in commands if isinstance(command, Product)]
    return len(set(numbers)) == len(numbers)


@limit
def few_of_each(commands: tuple[Command, ...]) -> bool:
    """300과 400 명령은 각각 30,000번, 500 명령은 15번까지입니다.
    Commands 300 and 400 each come at most 30,000 times, and 500 at most 15 times."""
    counts = Counter(map(type, commands))
    return max(counts[Cancel], counts[Sell]) <= 30_000 and counts[Move] <= MOST_MOVES


@codetree(
    "codetree-tour", Text(ko="코드트리 투어", en="CodeTree Tour"), limits=(4, 1, 220), checked_against=16, commands=True
)
@example(
    "16 / 100 6 7 0 1 3 1 2 2 2 2 1 0 3 5 1 3 3 5 4 1 2 1 3 / 200 1 5 1 / 200 2 5 2 / 200 3 3 1 / 400 / 400"
    " / 200 4 3 3 / 200 5 10 5 / 300 3 / 400 / 400 / 200 6 10 4 / 500 5 / 400 / 400 / 400",
    answer="1 / 2 / -1 / -1 / 5 / 6 / -1",
)
@example(
    "16 / 100 6 17 0 1 8 0 2 15 0 3 20 0 4 25 0 5 30 5 5 1 1 0 20 1 2 18 3 1 19 1 4 24 1 5 27 4 1 18 2 3 17 3 4 19"
    " 3 5 23 4 5 34 1 4 9 / 200 12100 10000 5 / 200 13213 9997 5 / 200 19198 9996 4 / 200 5353 9999 3"
    " / 200 3535 9862 3 / 200 3333 9899 2 / 300 1 / 300 3535 / 400 / 400 / 400 / 500 5 / 400 / 400 / 400",
    answer="5353 / 19198 / 12100 / 13213 / 3333 / -1",
)
class Tour(Game[Land]):
    TURN = Text(ko="명령", en="command")

    def __init__(self, case: Land) -> None:
        super().__init__(case)
        self.neighbours: list[list[tuple[int, int]]] = [[] for _ in range(case.city_count)]
        for one, other, length in case.roads:
            self.neighbours[one].append((other, length))
            self.neighbours[other].append((one, length))
        self.start = 0
        self.costs = self.costs_from(self.start)
        self.products: dict[int, Product] = {}
        self.offers: list[tuple[float, int]] = []  # a heap of (-profit, id); a cancelled one is skipped when it is met
        self.sales: list[int] = []

    def play(self) -> str:
        self.turn = 1
        self.emit("start")
        for turn, command in enumerate(self.case.commands, 2):
            self.turn = turn
            match command:
                case Product():
                    self.create(command)
                case Cancel():
                    self.cancel(command.number)
                case Sell():
                    self.sell()
                case Move():
                    self.move(command.start)
            self.checkpoint()
        return "\n".join(map(str, self.sales))

    @rule("cost")
    def costs_from(self, start: int) -> list[float]:
        """비용은 출발지(처음에는 0번)에서 도착지까지의 최단 거리입니다. 간선은 양방향이고, 중복과 자기 간선도 있습니다.
        A product costs the shortest distance to its city from the start, which is 0 at first. Roads run both ways,
        and may be doubled or loop back."""
        costs, frontier = [inf] * self.case.city_count, [(0, start)]
        costs[start] = 0
        while frontier:
            cost, city = heappop(frontier)
            for other, length in self.neighbours[city] if cost == costs[city] else ():
                if cost + length < costs[other]:
                    costs[other] = cost + length
                    heappush(frontier, (cost + length, other))
        return costs

    def profit(self, product: Product) -> float:
        return product.revenue - self.costs[product.goal]

    @rule
    def create(self, product: Product) -> None:
        """200: 상품을 목록에 넣습니다. 지금 팔 수 없는 상품도 목록에 남습니다.
        200: a product joins the list, even one that cannot be sold just now."""
        self.products[product.number] = product
        self.offer(product)
        self.emit("create", product)

    @rule("sellable")
    def offer(self, product: Product) -> None:
        """갈 수 있고 매출이 비용 이상인 상품만 팔 수 있습니다. 이득이 0이어도 팝니다.
        A product can be sold only if its city can be reached and its revenue covers its cost. A profit of 0 will do."""
        if (profit := self.profit(product)) >= 0:
            heappush(self.offers, (-profit, product.number))

    @rule
    def cancel(self, number: int) -> None:
        """300: 그 id의 상품이 지금 목록에 있으면 지웁니다. 없으면 아무 일도 없고, 그 id는 나중에 생길 수 있습니다.
        300: the product is removed if it is on the list now. If not, nothing happens, and it may be created later."""
        self.emit("cancel", number, self.products.pop(number, None))

    @rule
    def sell(self) -> None:
        """400: 팔 수 있는 상품 중 이득이 가장 큰 것(같으면 id가 작은 것)을 출력하고 지웁니다. 없으면 -1입니다.
        400: print and remove the sellable product of greatest profit, the lowest id on a tie. With none, print -1."""
        number = self.take_best()
        self.sales.append(number)
        self.emit("sell", number, self.products.pop(number, None))

    def take_best(self) -> int:
        while self.offers:
            if (number := heappop(self.offers)[1]) in self.products:
                return number
        return -1

    @rule
    def move(self, start: int) -> None:
        """500: 출발지가 바뀝니다. 목록에 있는 상품과 앞으로 생길 상품 모두 새 출발지에서 비용을 잽니다.
        500: the start changes, for every product on the list and every one to come."""
        self.start, self.costs, self.offers = start, self.costs_from(start), []
        for product in self.products.values():
            self.offer(product)
        self.emit("start")

    def check_invariants(self) -> None:
        sellable = {(-self.profit(p), p.number) for p in self.products.values() if self.profit(p) >= 0}
        assert {offer for offer in self.offers if offer[1] in self.products} == sellable, "the heap is up to date"


# Inputs


def land(city_count: int, roads: Sequence[Road], commands: Sequence[Command]) -> Land:
    return Land(len(commands) + 1, 100, city_count, len(roads), tuple(roads), tuple(commands))


def random_roads(rng: Random, cities: int, count: int, longest: int) -> list[Road]:
    ends = (rng.choices(range(cities), k=count) for _ in range(2))
    return list(map(Road, *ends, rng.choices(range(1, longest + 1), k=count)))


def random_products(rng: Random, numbers: Sequence[int], cities: int, richest: int) -> list[Product]:
    revenues, goals = rng.choices(range(1, richest + 1), k=len(numbers)), rng.choices(range(cities), k=len(numbers))
    return [Product(200, *values) for values in zip(numbers, revenues, goals)]


@generator
def close_profits(draw: Draw) -> Land:
    rng = draw.rng
    most_cities, most_products = {"small": (5, 5), "medium": (14, 25), "max": (150, 600)}[draw.size]
    cities, products = rng.randint(1, most_cities), rng.randint(1 + most_products // 6, most_products)
    longest = rng.choice((1, 3, 9) if draw.size == "small" else (3, 9, 100))
    roads = random_roads(rng, cities, rng.randint(1, rng.choice((1, 2, 3)) * cities), longest)
    ids = range(1, products + 2) if draw.size == "small" else range(1, MOST_PRODUCTS + 1)
    numbers = rng.sample(ids, products + 1)
    richest = rng.choice((2 * longest, 4 * longest, 4 * longest if draw.size == "small" else 10_000))
    commands: list[Command] = [*random_products(rng, numbers[1:], cities, richest)]
    # A cancellation often comes before its product, or after its sale.
    commands += [Cancel(300, number) for number in rng.choices(numbers, k=rng.randint(0, products))]
    commands += [Move(500, rng.randrange(cities)) for _ in range(rng.randint(0, min(products // 2 + 1, MOST_MOVES)))]
    commands += [SELL] * rng.randint(0, products)
    early = rng.choice((0, 0.5))
    commands.sort(key=lambda command: rng.random() - early * isinstance(command, Product))
    return land(cities, roads, [*commands, *[SELL] * rng.randint(1, 1 + products // 2)])


def season(cities: int, products: int) -> Land:
    """Products are created sooner than they are cancelled or sold, so that the list grows long."""
    rng = Random(0)
    numbers = rng.sample(range(1, MOST_PRODUCTS + 1), products)
    commands: list[Command] = [*random_products(rng, numbers, cities, 10_000), *[SELL] * products]
    commands += [Cancel(300, number) for number in rng.sample(numbers, products)]
    commands += [Move(500, rng.randrange(cities)) for _ in range(MOST_MOVES)]
    commands.sort(key=lambda command: rng.random() - 0.5 * isinstance(command, Product))
    return land(cities, random_roads(rng, cities, 5 * cities, 100), commands)


@worst(2000)
def wide_land(n: int) -> Land:
    """도시 {n:,}개와 그 5배의 간선, 출발지 변경 15번
    {n:,} cities, five times as many roads, and 15 changes of start"""
    return season(n, 100)


@worst(MOST_PRODUCTS)
def long_list(n: int) -> Land:
    """상품 생성, 취소, 판매가 각각 {n:,}번
    {n:,} products, with as many cancellations and sales"""
    return season(max(n // 15, 1), n)


@edges
def extremes() -> Iterator[Land]:
    chain = [Road(city, city + 1, 100) for city in range(199)]
    goals = [Product(200, MOST_PRODUCTS - goal, 10_000, goal) for goal in (0, 99, 100, 101, 199)]
    yield land(200, chain, [*goals, SELL, SELL, Move(500, 199), *[SELL] * 4])


@moves
def renumbered(case: Land) -> Iterator[Land]:
    """With ids as their ranks; and with the first change of start left out, and its city called 0."""
    numbers = sorted({c.number for c in case.commands if isinstance(c, Product | Cancel)})
    rank = {number: at for at, number in enumerate(numbers, 1)}
    ranked = [c._replace(number=rank[c.number]) if isinstance(c, Product | Cancel) else c for c in case.commands]
    yield case._replace(commands=tuple(ranked))
    for move in [command for command in case.commands if isinstance(command, Move)][:1]:
        city = list(range(case.city_count))
        city[0], city[move.start] = move.start, 0
        commands = [c._replace(goal=city[c.goal]) if isinstance(c, Product) else c for c in case.commands]
        commands.remove(move)
        commands = [Move(500, city[c.start]) if isinstance(c, Move) else c for c in commands]
        yield land(case.city_count, [Road(city[v], city[u], w) for v, u, w in case.roads], commands)


# Mistakes


@mistake("cancel", people=3)
class CancelledInAdvance(Tour):
    """아직 없는 id를 취소한 표시가 남아서, 나중에 생긴 그 상품을 팔지 않습니다.
    Cancelling an id that does not exist yet leaves a mark, and the product that gets it later is never sold."""

    cancelled: frozenset[int] = frozenset()

    def cancel(self, number: int) -> None:
        self.cancelled |= {number}
        super().cancel(number)

    def offer(self, product: Product) -> None:
        if product.number not in self.cancelled:
            super().offer(product)


@mistake("sell", Tour.take_best, people=1)
def skips_one_cancelled(game: Tour) -> int:
    """힙 맨 위의 취소된 상품을 하나만 버려서, 그다음 것은 취소되었어도 팝니다.
    Only one cancelled product is dropped from the top of the heap, so the next is sold even if it is cancelled too."""
    if game.offers and game.offers[0][1] not in game.products:
        heappop(game.offers)
    return heappop(game.offers)[1] if game.offers else -1


@mistake("move", Tour.create, people=1)
def new_products_start_at_zero(game: Tour, product: Product) -> None:
    """출발지가 바뀐 뒤에 생긴 상품의 비용을 0번 도시에서 잽니다.
    A product that is created after the start has changed is costed from city 0."""
    costs, game.costs = game.costs, game.costs_from(0)
    Tour.create(game, product)
    game.costs = costs


# What happens in a season

DOUBLED_ROAD = situation(
    "cost",
    lambda roads: len({frozenset(road[:2]) for road in roads}) < len(roads),
    ko="두 도시 사이에 간선이 여럿일 때",
    en="two cities have several roads between them",
)
LOOP = situation(
    "cost",
    lambda roads: any(road.one == road.other for road in roads),
    ko="자기 자신으로 가는 간선이 있을 때",
    en="a road leads from a city to itself",
)
UNREACHABLE = situation("sellable", ko="갈 수 없는 상품을 두고 팔 때", en="a product is out of reach at a sale")
LOSS = situation("sellable", ko="손해인 상품을 두고 팔 때", en="a product would make a loss at a sale")
NO_PROFIT = situation("sellable", ko="이득이 0인 상품이 팔릴 때", en="a product is sold at a profit of 0")
CANCELS = situation("cancel", ko="목록에 있는 상품을 취소할 때", en="a listed product is cancelled")
CANCELLED_EARLY = situation("cancel", ko="취소했던 id의 상품이 나중에 생길 때", en="an id is cancelled, then created")
TIE = situation("sell", ko="이득이 가장 큰 상품이 여럿일 때", en="products tie for the greatest profit")
NOTHING_TO_SELL = situation("sell", ko="팔 수 있는 상품이 없을 때", en="nothing can be sold")
MOVES_PRODUCTS = situation("move", ko="상품이 있는 채로 출발지가 바뀔 때", en="the start changes with products listed")
CREATED_AFTER_MOVE = situation(
    "move", ko="출발지가 0번이 아닌데 상품이 생길 때", en="a product starts away from city 0"
)


def figure(number: float) -> str:
    return "-" if abs(number) == inf else str(number)


class TourView(View[Tour]):
    cancelled: frozenset[int] = frozenset()

    def scene(self) -> Scene:
        game = self.game
        rows = [
            list(map(figure, (number, product.revenue, product.goal, game.costs[product.goal], game.profit(product))))
            for number, product in sorted(game.products.items())
        ]
        header = (
            same("id"),
            Text("매출", "revenue"),
            Text("도착지", "city"),
            Text("비용", "cost"),
            Text("이득", "profit"),
        )
        return Scene(facts=[(Text(ko="출발지", en="start"), str(game.start))], table=Table(header, rows))

    def watched(self) -> list[Watched]:
        costs = {city: None if cost == inf else int(cost) for city, cost in enumerate(self.game.costs)}
        return [Watched(Text(ko="최단 거리", en="distances"), costs)]

    def on_start(self) -> Told:
        game = self.game
        self.note(MOVES_PRODUCTS, game.products)
        said = Text(ko="출발지는 {}번 도시입니다. 각 도시까지의 거리: {}", en="The start is city {}. Distances: {}")
        costs = commas(map(figure, game.costs[:12])) + ", ..." * (len(game.costs) > 12)
        return Told("move" if game.turn > 1 else "cost", said.format(game.start, costs))

    def on_create(self, product: Product) -> Told:
        self.note(CANCELLED_EARLY, product.number in self.cancelled)
        self.note(CREATED_AFTER_MOVE, self.game.start)
        said, profit = Text(ko="상품 {0}번이 생깁니다.", en="Product {0} is created."), self.game.profit(product)
        if profit == -inf:
            said &= Text(ko="{1}번 도시에는 갈 수 없습니다.", en="City {1} is out of reach.")
        else:
            said &= Text(ko="이득은 {2} - {3} = {4}입니다.", en="Its profit is {2} - {3} = {4}.")
        cost = self.game.costs[product.goal]
        return Told("create", said.format(product.number, product.goal, product.revenue, cost, profit))

    def on_cancel(self, number: int, product: Product | None) -> Told:
        self.note(CANCELS, product)
        self.cancelled |= {number}
        gone = Text(ko="상품 {}번을 취소합니다.", en="Product {} is cancelled.")
        absent = Text(ko="상품 {}번은 목록에 없어 아무 일도 없습니다.", en="Product {} is not listed: nothing happens.")
        return Told("cancel", (gone if product else absent).format(number))

    def on_sell(self, number: int, product: Product | None) -> Told:
        profits = {other.number: self.game.profit(other) for other in self.game.products.values()}
        self.note(UNREACHABLE, -inf in profits.values())
        self.note(LOSS, any(-inf < profit < 0 for profit in profits.values()))
        if number == -1:
            self.note(NOTHING_TO_SELL)
            return Told(
                "sell", Text(ko="팔 수 있는 상품이 없어 -1입니다.", en="Nothing can be sold, so -1 is printed.")
            )
        if not product:
            return Told(
                "sell", Text(ko="취소된 상품 {}번을 팝니다.", en="Cancelled product {} is sold.").format(number)
            )
        profit = self.game.profit(product)
        rival = min((other for other in profits if profits[other] == profit), default=0)
        self.note(NO_PROFIT, profit == 0)
        self.note(TIE, rival)
        said = Text(ko="상품 {0}번을 팝니다(이득 {1}).", en="Product {0} is sold (profit {1}).")
        if rival > number:
            said &= Text(
                ko="{2}번과 이득이 같지만 id가 더 작습니다.", en="Product {2} earns as much, with a higher id."
            )
        return Told("sell", said.format(number, figure(profit), rival))
