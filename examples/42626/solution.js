function solution(scoville, K) {
    scoville.sort((a, b) => b - a);
    let answer = 0;
    while (scoville.slice(-2).some(s => s < K)) {
        if (scoville.length < 2) return -1;
        scoville.push(scoville.pop() + scoville.pop() * 2);
        answer++;
    }
    return answer;
}
